id: cuda.device-busy.unavailable
cause: cuda.device-busy
title: The GPU refused to take this process
summary: >-
  CUDA sees the GPU but cannot open a context on it. Mostly the GPU is in exclusive mode and another process has it,
  often another rank of the same job that also chose GPU 0. A GPU that waits for a reset, or a vGPU with no licence,
  answers the same.
owner: environment
retry: true
specificity: general

patterns:
  - '(?i)(?:devices? (?:are|is)|is/are) busy or unavailable|all CUDA.capable devices are busy'
  - 'CUDA_ERROR_DEVICE_UNAVAILABLE|cudaErrorDevicesUnavailable'
  - 'exclusive-thread device already in use|cudaErrorDeviceAlreadyInUse|CUDA_ERROR_CONTEXT_ALREADY_IN_USE'
  - '(?:cuDevicePrimaryCtxRetain|cuCtxCreate).{0,30}CUDA_ERROR_INVALID_DEVICE'
  - match: '(?i)\bcu(?:da|init|ctx|mem|stream|launch|module|device)[\w ()]{0,40}(?:err(?:or)?(?:_t)?|failure|returned)(?:[ -]code)?[:=#( \[]{1,3}46(?:[^\w.%]|\.\D|\.?$)'
    clue: '(?i)\bcu(?:da|init|ctx|mem|stream|launch|module|device)[\w ()]{0,40}(?:err(?:or)?(?:_t)?|failure|returned)(?:[ -]code)?[:=#( \[]{1,3}[1-9]'
  - '(?:Return value |\(error-code |CudaAPIError: \[|CUDA capable devices\. Return status: |cudaSuccess \()46\b(?: from .cu|[)\]]| vs|\s*$)'
  - 'Failed to create CUDA context, no more unused GPUs'

probes: [nvml, kernel-log]
confirm:
  - when: {gpu.compute_mode: [exclusive, prohibited]}
    says: The GPU's compute mode is {gpu.compute_mode}.

fixes:
  - text: Have each rank choose its own GPU before any other CUDA call, and load checkpoints with `map_location="cpu"`.
    command: torch.cuda.set_device(int(os.environ["LOCAL_RANK"]))
  - text: See the mode and who holds the GPU. Use a free one, or end a leftover process of your own.
    command: >-
      nvidia-smi --query-gpu=index,compute_mode --format=csv; nvidia-smi --query-compute-apps=pid,name --format=csv
  - text: "Admin: let processes share the GPU."
    command: sudo nvidia-smi -c DEFAULT
    caution: On a cluster, exclusive mode may be what keeps jobs apart.
  - text: >-
      If the mode is Default and the GPU idle, look for an Xid in the kernel log, and have the GPU reset or the node
      rebooted.
    command: sudo journalctl -k | grep Xid
    caution: A reset or a reboot ends every job on the GPU or the node.
  - text: Update the Windows driver and WSL, and restart WSL.
    command: wsl.exe --update; wsl.exe --shutdown
    caution: This ends everything that runs in WSL.
    platforms: [wsl2]
  - text: On a virtual GPU, check that it has a licence.
    command: nvidia-smi -q | grep -i licens

sources:
  - https://github.com/NVIDIA/k8s-device-plugin/issues/1118
  - https://github.com/kaldi-asr/kaldi/pull/386
examples:
  - "RuntimeError: CUDA error: CUDA-capable device(s) is/are busy or unavailable"
  - 'Return value 46 from ''cudaMalloc(&buffer, size)''.  Exiting.'
  - 'ERROR (nnet3-train[5.5]:SelectGpuId():cu-device.cc:200) Failed to create CUDA context, no more unused GPUs?'
near_misses:
  - "OSError: [Errno 16] Device or resource busy: '.nfs00000000001'"
