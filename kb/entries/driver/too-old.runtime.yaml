id: driver.too-old.runtime
cause: driver.too-old
title: The NVIDIA driver is too old for this build's CUDA
summary: >-
  The job's CUDA runtime[[, {cuda_version},]] needs a newer driver than this machine has[[ ({driver_version}, good for
  CUDA {driver_cuda_version})]]. CUDA 11 needs driver 450 or later, CUDA 12 needs 525, and CUDA 13 needs 580. The
  runtime says the same when it finds no driver at all.
owner: environment
specificity: general
alternatives: [driver.not-loaded.no-library]

patterns:
  - '(?P<in_nccl>Cuda failure) (?:35 )?.CUDA driver version is insufficient'
  - '(?i)driver version is insufficient for (?:the )?CUDA|insufficient for CUDA runtime version'
  - 'NVIDIA driver on your system is too old'
  - 'cudaErrorInsufficientDriver|CUDA_ERROR_INSUFFICIENT_DRIVER|\bInsufficientDriver\b'
  - '(?i)(?:CUDA|NVIDIA|GPU) driver (?:version )?(?:is )?too old|Please update your GPU driver by downloading'
  - 'Detected NVIDIA .{0,40}Driver .{0,40}(?:not supported|too old)|Insufficient driver version'
  - match: '(?i)\bcu(?:da|init|ctx|mem|stream|launch|module|device)[\w ()]{0,40}(?:err(?:or)?(?:_t)?|failure|returned)(?:[ -]code)?[:=#( \[]{1,3}35(?:[^\w.%]|\.\D|\.?$)'
    clue: '(?i)\bcu(?:da|init|ctx|mem|stream|launch|module|device)[\w ()]{0,40}(?:err(?:or)?(?:_t)?|failure|returned)(?:[ -]code)?[:=#( \[]{1,3}[1-9]'
  - '(?:Return value |\(error-code |CudaAPIError: \[|CUDA capable devices\. Return status: |cudaSuccess \()35\b(?: from .cu|[)\]]| vs|\s*$)'
  - 'likely using older driver or on CPU machine'

probes: [driver, libraries]
confirm:
  - when: {driver_cuda_version: {below: "11"}, cuda_version: {min: "11"}}
    says: The driver stops at CUDA {driver_cuda_version}, and the job uses {cuda_version}.

fixes:
  - text: >-
      If only NCCL says so, it was built for a newer CUDA than the framework. Install the NCCL build for the driver's
      CUDA, such as `nvidia-nccl-cu12` in place of `nvidia-nccl-cu13`. Both write the same file.
    when: {in_nccl: {known: true}}
  - text: >-
      Install a build or image for CUDA {driver_cuda_version|no newer than `nvidia-smi` shows}. This needs no root.
      For PyTorch, CUDA_TAG is such as `cu118` or `cu126`.
    command: pip install --force-reinstall torch --index-url https://download.pytorch.org/whl/CUDA_TAG
  - text: 'Admin: update the driver[[ to {needed_driver} or later]], and reboot. Newer drivers run all older builds.'
    caution: Installing a driver needs root and a reboot, and ends every GPU job on the machine.
  - text: >-
      If `nvidia-smi` fails where the job runs, there is no driver there. Use a GPU node, and start a container with
      `--gpus all`, or with `--nv` in Apptainer.
    command: nvidia-smi
    when: {driver_version: {known: false}}
  - text: On WSL2 the driver is the Windows one. Update it in Windows, never inside Linux, and restart WSL.
    command: wsl.exe --shutdown
    caution: This ends everything that runs in WSL.
    platforms: [wsl2]
avoid:
  - Installing another CUDA toolkit. Wheels and images bring their own runtime, and the toolkit is not the driver.

sources:
  - https://github.com/pytorch/pytorch/blob/main/c10/cuda/CUDAFunctions.cpp
  - https://docs.nvidia.com/deploy/cuda-compatibility/minor-version-compatibility.html
  - https://github.com/SystemPanic/vllm-windows/issues/60
examples:
  - "CUDA error: CUDA driver version is insufficient for CUDA runtime version"
  - "RuntimeError: The NVIDIA driver on your system is too old (found version 10010)."
  - 'WARNING: [Torch-TensorRT] - Unable to read CUDA capable devices. Return status: 35'
  - 'UserWarning: cudaGetDeviceCount() returned cudaErrorNotSupported, likely using older driver or on CPU machine'
near_misses:
  - node7:812:812 [0] NCCL INFO cudaDriverVersion 12040
