id: cuda.illegal-access.launch-failure
cause: cuda.illegal-access
title: A GPU kernel crashed while it ran
summary: >-
  CUDA reports only that a kernel failed. At the same step every time, it is a bad memory access in the software. At
  random, it is more often the card, its power or a driver reset.
owner: unknown
retry: true

patterns:
  - 'unspecified launch failure'
  - 'CUDA_ERROR_LAUNCH_FAILED|(?:cuda|hip)Error(?:Prior)?LaunchFailure'
  - match: '(?i)\bcu(?:da|init|ctx|mem|stream|launch|module|device)[\w ()]{0,40}(?:err(?:or)?(?:_t)?|failure|returned)(?:[ -]code)?[:=#( \[]{1,3}719(?:[^\w.%]|\.\D|\.?$)'
    clue: '(?i)\bcu(?:da|init|ctx|mem|stream|launch|module|device)[\w ()]{0,40}(?:err(?:or)?(?:_t)?|failure|returned)(?:[ -]code)?[:=#( \[]{1,3}[1-9]'
  - '(?:Return value |\(error-code |CudaAPIError: \[|CUDA capable devices\. Return status: |cudaSuccess \()719\b(?: from .cu|[)\]]| vs|\s*$)'
probes: [kernel-log, nvml, cuda]

fixes:
  - text: Update llama.cpp or Ollama. Until then, turn off flash attention and CUDA graphs.
    command: GGML_CUDA_DISABLE_GRAPHS=1 llama-server -m MODEL.gguf -fa off
    programs: [llama_cpp, ollama]
  - text: >-
      If it fails at the same step each time, upgrade the library that owns the kernel or go back to the release that
      worked, and try a smaller batch or another attention backend.
  - text: >-
      If it comes at random, run on another GPU. Remove any overclock, check cooling and power, and try a lower power
      limit.
    command: sudo nvidia-smi --power-limit=WATTS
    caution: The limit slows every job on the machine's GPUs.
  - text: >-
      Look for an Xid line at the time of the crash, and diagnose it together with this log. If it began with a driver
      update, go back to the earlier driver.
    command: sudo dmesg -T | grep -i xid
    caution: Changing the driver needs a reboot, which ends every job on the machine.
  - text: >-
      Look in Event Viewer for a display driver reset. Windows stops kernels that run over two seconds, so use a smaller
      batch, or raise `TdrDelay` in the registry.
    platforms: [windows, wsl2]
checks:
  - text: Make the GPU report the error at the call that caused it.
    command: CUDA_LAUNCH_BLOCKING=1 python SCRIPT.py
    caution: This slows the job; use it only to debug.

sources:
  - https://github.com/pytorch/pytorch/issues/39872
  - https://github.com/pytorch/pytorch/issues/3912
examples:
  - 'RuntimeError: CUDA error: unspecified launch failure'
  - 'cuCtxSynchronize returned 719'
near_misses:
  - 'RuntimeError: CUDA error: too many resources requested for launch'
