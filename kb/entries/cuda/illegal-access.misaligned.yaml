id: cuda.illegal-access.misaligned
cause: cuda.illegal-access
title: A GPU kernel used a misaligned address
summary: >-
  A kernel loaded several values at once from an address that is not a multiple of their size. Fast kernels assume
  aligned tensors, and a slice, an odd dimension or a wrong data type can break that.
owner: job

patterns:
  - match: '(?:[:()''"]|Address|\d) {0,2}misaligned address|Warp Misaligned Address'
    unless: 'misaligned address 0x|Xid'
  - 'CUDA_ERROR_MISALIGNED_ADDRESS|cudaErrorMisalignedAddress'
  - match: '(?i)\bcu(?:da|init|ctx|mem|stream|launch|module|device)[\w ()]{0,40}(?:err(?:or)?(?:_t)?|failure|returned)(?:[ -]code)?[:=#( \[]{1,3}716(?:[^\w.%]|\.\D|\.?$)'
    clue: '(?i)\bcu(?:da|init|ctx|mem|stream|launch|module|device)[\w ()]{0,40}(?:err(?:or)?(?:_t)?|failure|returned)(?:[ -]code)?[:=#( \[]{1,3}[1-9]'
  - '(?:Return value |\(error-code |CudaAPIError: \[|CUDA capable devices\. Return status: |cudaSuccess \()716\b(?: from .cu|[)\]]| vs|\s*$)'

fixes:
  - text: >-
      Upgrade the library that owns the kernel, such as PyTorch, Triton or the inference server. Or switch the kernel
      off: another attention backend, no `torch.compile`, or float32 for that layer.
  - text: Pass the failing call fresh copies of sliced tensors, and pad its dimensions to multiples of 8.
    command: x = x.clone(memory_format=torch.contiguous_format)
  - text: Find the call that launched the kernel.
    command: CUDA_LAUNCH_BLOCKING=1 python SCRIPT.py

sources:
  - https://github.com/NVIDIA/cuda-samples/blob/master/Common/drvapi_error_string.h
examples:
  - 'RuntimeError: CUDA error: misaligned address'
  - 'CUDA error code: 716'
near_misses:
  - >-
    parse.c:41:9: runtime error: load of misaligned address 0x0000014 for type 'int'
