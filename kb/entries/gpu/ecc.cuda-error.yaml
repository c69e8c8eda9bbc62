id: gpu.ecc.cuda-error
cause: gpu.ecc
title: GPU memory had an error that could not be corrected
summary: >-
  The card found corrupt data in its own memory, and CUDA stopped the process. This is a hardware fault. The line in
  the traceback is only where the job noticed it.
owner: node
retry: true

patterns:
  - '(?i)uncorrectable ECC error (?:encountered|was detected|detected)'
  - 'CUDA_ERROR_ECC_UNCORRECTABLE|cudaErrorECCUncorrectable'
  - '(?i)(?:CUDA|error)\W+uncorrectable ECC\b|\bECC error encountered'
  - match: '(?i)\bcu(?:da|init|ctx|mem|stream|launch|module|device)[\w ()]{0,40}(?:err(?:or)?(?:_t)?|failure|returned)(?:[ -]code)?[:=#( \[]{1,3}214(?:[^\w.%]|\.\D|\.?$)'
    clue: '(?i)\bcu(?:da|init|ctx|mem|stream|launch|module|device)[\w ()]{0,40}(?:err(?:or)?(?:_t)?|failure|returned)(?:[ -]code)?[:=#( \[]{1,3}[1-9]'
  - '(?:Return value |\(error-code |CudaAPIError: \[|CUDA capable devices\. Return status: |cudaSuccess \()214\b(?: from .cu|[)\]]| vs|\s*$)'

probes: [nvml, kernel-log]
confirm:
  - when: {gpu.ecc_uncorrected: {min: 1}}
    says: A GPU counts {gpu.ecc_uncorrected} uncorrected memory errors since the driver loaded.

fixes:
  - text: Resume from the last checkpoint that was written before the error.
  - text: Run the job on another node, and tell the admins about this one.
  - text: "Admin: stop everything that uses the GPU, and reset it. If the reset is refused, reboot the node."
    command: sudo nvidia-smi --gpu-reset -i GPU_ID
    caution: GPUs joined by NVLink may have to be reset together. A reboot ends every job on the node.
  - text: "Admin: if the errors return after a reset, have the card replaced."
  - text: Keep the job away from this node.
    command: sbatch --exclude={host|NODE} JOB_SCRIPT
    platforms: [slurm]
  - text: "Admin: keep new pods off this node."
    command: kubectl cordon {host|NODE}
    platforms: [kubernetes]
checks:
  - text: Read the error counts and the state of the spare rows.
    command: nvidia-smi -q -d ECC,ROW_REMAPPER,PAGE_RETIREMENT
  - text: Read the kernel log from the first Xid on. Later ones are often its echoes.
    command: sudo journalctl -k | grep -E 'NVRM|SXid|AER'
avoid:
  - Reinstalling CUDA, `CUDA_LAUNCH_BLOCKING=1` or a smaller batch. They only move the fault.
  - Turning ECC off. The errors then corrupt results silently.

sources:
  - https://github.com/vllm-project/vllm/issues/5222
  - https://github.com/NVIDIA/semantic-segmentation/issues/33
examples:
  - "RuntimeError: CUDA error: uncorrectable ECC error encountered"
  - "numba.cuda.cudadrv.driver.CudaAPIError: [214] Call to cuCtxCreate results in CUDA_ERROR_ECC_UNCORRECTABLE"
  - 'step failed: cudaError 214'
near_misses:
  - "| GPU  Name   Persistence-M | Bus-Id   Disp.A | Volatile Uncorr. ECC |"
