id: cuda.launch-config.registers
cause: cuda.launch-config
title: A kernel needs more registers than one block can have
summary: >-
  Threads per block times registers per thread is over this GPU's limit. It shows on small GPUs such as Jetson, with
  float64, and in debug builds. It is not a shortage of GPU memory.
owner: job

patterns:
  - 'too many resources requested for launch|LAUNCH_OUT_OF_RESOURCES|(?:cuda|hip)ErrorLaunchOutOfResources'
  - '(?:cuLaunchKernel|cuFuncSetBlockShape) failed: launch out of resources'
  - match: '(?i)\bcu(?:da|init|ctx|mem|stream|launch|module|device)[\w ()]{0,40}(?:err(?:or)?(?:_t)?|failure|returned)(?:[ -]code)?[:=#( \[]{1,3}701(?:[^\w.%]|\.\D|\.?$)'
    clue: '(?i)\bcu(?:da|init|ctx|mem|stream|launch|module|device)[\w ()]{0,40}(?:err(?:or)?(?:_t)?|failure|returned)(?:[ -]code)?[:=#( \[]{1,3}[1-9]'
  - '(?:Return value |\(error-code |CudaAPIError: \[|CUDA capable devices\. Return status: |cudaSuccess \()701\b(?: from .cu|[)\]]| vs|\s*$)'

fixes:
  - text: >-
      Launch with fewer threads per block, such as 256 for 1,024. Extensions often call the constant
      `CUDA_NUM_THREADS`; rebuild after changing it.
    tried: one H200
  - text: Use float32 for float64, build without `-G`, or cap registers with `__launch_bounds__` or `--maxrregcount`.
  - text: For a framework's own kernel, install a newer build made for this GPU.

sources:
  - https://github.com/NVIDIA/cuda-samples/blob/master/Common/drvapi_error_string.h
examples:
  - 'RuntimeError: CUDA error: too many resources requested for launch'
  - 'kernel launch failed: CUDA error 701'
near_misses:
  - 'RuntimeError: CUDA error: invalid configuration argument'
