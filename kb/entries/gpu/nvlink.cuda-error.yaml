id: gpu.nvlink.cuda-error
cause: gpu.nvlink
title: A link between GPUs failed while the job ran
summary: >-
  CUDA met an NVLink error that could not be corrected, and stopped the process. This is a fault of a link, a switch
  or the GPU at the other end.
owner: node
retry: true

patterns:
  - '(?i)uncorrectable NVLink error'
  - 'CUDA_ERROR_NVLINK_UNCORRECTABLE|cudaErrorNvlinkUncorrectable'
  - match: '(?i)\bcu(?:da|init|ctx|mem|stream|launch|module|device)[\w ()]{0,40}(?:err(?:or)?(?:_t)?|failure|returned)(?:[ -]code)?[:=#( \[]{1,3}220(?:[^\w.%]|\.\D|\.?$)'
    clue: '(?i)\bcu(?:da|init|ctx|mem|stream|launch|module|device)[\w ()]{0,40}(?:err(?:or)?(?:_t)?|failure|returned)(?:[ -]code)?[:=#( \[]{1,3}[1-9]'
  - '(?:Return value |\(error-code |CudaAPIError: \[|CUDA capable devices\. Return status: |cudaSuccess \()220\b(?: from .cu|[)\]]| vs|\s*$)'

probes: [nvml, kernel-log]

fixes:
  - text: Run the job on another node, and tell the admins about this one.
  - text: "Admin: stop everything that uses the GPU, and reset it. If the reset is refused, reboot the node."
    command: sudo nvidia-smi --gpu-reset -i GPU_ID
    caution: GPUs joined by NVLink may have to be reset together. A reboot ends every job on the node.
  - text: To get by on this node, keep NCCL off the direct links.
    command: export NCCL_P2P_DISABLE=1 NCCL_NVLS_ENABLE=0
    caution: Collectives get much slower.
  - text: Keep the job away from this node.
    command: sbatch --exclude={host|NODE} JOB_SCRIPT
    platforms: [slurm]
  - text: "Admin: keep new pods off this node."
    command: kubectl cordon {host|NODE}
    platforms: [kubernetes]
checks:
  - text: List the links and their error counters, before and after a run.
    command: nvidia-smi nvlink -s; nvidia-smi nvlink -e
  - text: Read the kernel log from the first Xid on. Later ones are often its echoes.
    command: sudo journalctl -k | grep -E 'NVRM|SXid|AER'
avoid:
  - Changing the training code or reinstalling PyTorch. The load only brought the fault out.

sources:
  - https://github.com/pytorch/pytorch/issues/58155
  - https://github.com/NVIDIA/srt-slurm/pull/307
examples:
  - "RuntimeError: CUDA error: uncorrectable NVLink error detected during the execution"
  - 'cudaMemcpyPeer failed with error code 220'
near_misses:
  - "Link 0: Replay Errors: 0"
