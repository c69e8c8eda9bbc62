id: gpu.nvlink.peer-access
cause: gpu.nvlink
title: An access to another GPU's memory failed over NVLink
summary: >-
  CUDA cannot tell whether the link or the card is faulty, or whether a kernel used a bad address on its peer. The
  same error follows when the peer's process dies first.
owner: unknown
retry: true
confidence: possible
follows: [cause]

patterns:
  - '(?i)Invalid access of peer GPU memory|peer GPU memory over nvlink'
  - 'cudaErrorContained|CUDA_ERROR_CONTAINED'
  - match: '(?i)\bcu(?:da|init|ctx|mem|stream|launch|module|device)[\w ()]{0,40}(?:err(?:or)?(?:_t)?|failure|returned)(?:[ -]code)?[:=#( \[]{1,3}226(?:[^\w.%]|\.\D|\.?$)'
    clue: '(?i)\bcu(?:da|init|ctx|mem|stream|launch|module|device)[\w ()]{0,40}(?:err(?:or)?(?:_t)?|failure|returned)(?:[ -]code)?[:=#( \[]{1,3}[1-9]'
  - '(?:Return value |\(error-code |CudaAPIError: \[|CUDA capable devices\. Return status: |cudaSuccess \()226\b(?: from .cu|[)\]]| vs|\s*$)'

probes: [nvml, kernel-log, nccl]

fixes:
  - text: >-
      Look in the kernel log. An SXid, or Xid 74, 94 or 144 to 150, means hardware: move the job and tell the admins.
    command: sudo journalctl -k | grep -E 'Xid'
  - text: Run the job on another node. If it fails at the same step there, suspect its own communication kernels.
  - text: In vLLM, try it without the custom all-reduce.
    command: vllm serve MODEL --disable-custom-all-reduce
    programs: [vllm]
    first_if: 'custom_all_reduce'
  - text: >-
      To get by, keep NCCL off the switches' multicast, and if need be off NVLink altogether with
      `NCCL_P2P_DISABLE=1`.
    command: export NCCL_NVLS_ENABLE=0
    caution: Collectives get slower.
    programs: [nccl]
checks:
  - text: List the links and their error counters, before and after a run.
    command: nvidia-smi nvlink -s; nvidia-smi nvlink -e

sources:
  - https://github.com/ultralytics/ultralytics/issues/24536
  - https://github.com/daydreamlive/scope/issues/749
examples:
  - "torch.AcceleratorError: CUDA error: Invalid access of peer GPU memory over nvlink or a hardware error"
  - 'cudaStreamSynchronize returned 226'
near_misses:
  - "RuntimeError: CUDA error: peer access is not supported between these two devices"
