id: cuda.illegal-access.instruction
cause: cuda.illegal-access
title: A GPU kernel ran an illegal instruction
summary: >-
  The GPU, not the CPU, met an instruction or a stack that it cannot run. The kernel was built for another
  architecture, has a bug that corrupts its state, or runs on a faulty card.
owner: unknown

patterns:
  - match: 'an illegal instruction was encountered|Warp Illegal Instruction'
    unless: 'Xid'
  - 'CUDA_ERROR_(?:ILLEGAL_INSTRUCTION|HARDWARE_STACK_ERROR|INVALID_PC|INVALID_ADDRESS_SPACE|TENSOR_MEMORY_LEAK)'
  - 'cudaError(?:IllegalInstruction|HardwareStackError|InvalidPc|InvalidAddressSpace|TensorMemoryLeak)'
  - ': (?:hardware stack error|invalid program counter|tensor memory not completely freed)'
  - 'operation not supported on global/shared address space'
  - match: '(?i)\bcu(?:da|init|ctx|mem|stream|launch|module|device)[\w ()]{0,40}(?:err(?:or)?(?:_t)?|failure|returned)(?:[ -]code)?[:=#( \[]{1,3}(?:714|715|717|718)(?:[^\w.%]|\.\D|\.?$)'
    clue: '(?i)\bcu(?:da|init|ctx|mem|stream|launch|module|device)[\w ()]{0,40}(?:err(?:or)?(?:_t)?|failure|returned)(?:[ -]code)?[:=#( \[]{1,3}[1-9]'
  - '(?:Return value |\(error-code |CudaAPIError: \[|CUDA capable devices\. Return status: |cudaSuccess \()(?:714|715|717|718)\b(?: from .cu|[)\]]| vs|\s*$)'
probes: [kernel-log, nvml, cuda]

fixes:
  - text: >-
      Upgrade the library that owns the kernel (often Triton, flash-attn or the inference server), or rebuild it for
      this GPU. On Hopper and Blackwell, take the newest PyTorch for CUDA 12.8 or later.
  - text: >-
      Switch that kernel off: choose another attention or MoE backend, or run without `torch.compile` and CUDA graphs.
  - text: If the place changes from run to run, try another GPU, remove any overclock, and look for Xid lines.
    command: sudo dmesg -T | grep -i xid
  - text: >-
      With FP4 or FP8 weights on an RTX 50 or GB10, upgrade vLLM and FlashInfer. Until then use Marlin: `--moe-backend
      marlin --linear-backend marlin`, or `VLLM_NVFP4_GEMM_BACKEND=marlin` in older releases. Otherwise try
      `--enforce-eager`.
    programs: [vllm]
    first_if: '\(EngineCore|\(Worker_|vllm/'
checks:
  - text: Make the GPU report the error at the call that caused it.
    command: CUDA_LAUNCH_BLOCKING=1 python SCRIPT.py
    caution: This slows the job; use it only to debug.

sources:
  - https://github.com/NVIDIA/cuda-samples/blob/master/Common/drvapi_error_string.h
  - https://github.com/vllm-project/vllm/pull/38423
examples:
  - 'RuntimeError: CUDA error: an illegal instruction was encountered'
  - 'CUDA kernel failed with error code 715'
near_misses:
  - Illegal instruction (core dumped)
