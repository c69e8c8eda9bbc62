id: driver.version-mismatch.forward-compatibility
cause: driver.version-mismatch
title: The CUDA driver library is newer than the kernel module (error 804)
summary: >-
  The job loaded a `libcuda` that is newer than the kernel module[[, {driver_version}]], which only data-centre GPUs
  allow. Either the driver was updated with no reboot, or a container brought its own `cuda-compat` library. The GPU
  itself is fine.
owner: environment
explains: [driver.uvm]

patterns:
  - '(?i)forward compatibility was attempted|attempted on non.supported HW'
  - 'ERROR_COMPAT_NOT_SUPPORTED_ON_DEVICE|cudaErrorCompatNotSupportedOnDevice'
  - match: '(?i)\bcu(?:da|init|ctx|mem|stream|launch|module|device)[\w ()]{0,40}(?:err(?:or)?(?:_t)?|failure|returned)(?:[ -]code)?[:=#( \[]{1,3}804(?:[^\w.%]|\.\D|\.?$)'
    clue: '(?i)\bcu(?:da|init|ctx|mem|stream|launch|module|device)[\w ()]{0,40}(?:err(?:or)?(?:_t)?|failure|returned)(?:[ -]code)?[:=#( \[]{1,3}[1-9]'
  - '(?:Return value |\(error-code |CudaAPIError: \[|CUDA capable devices\. Return status: |cudaSuccess \()804\b(?: from .cu|[)\]]| vs|\s*$)'

probes: [driver]
confirm:
  - when: {driver.versions_match: false}
    says: The module is {driver_version} and the library {driver.library_version}.

fixes:
  - text: Run `nvidia-smi` on the host. If it reports a version mismatch, reboot the host.
    caution: A reboot ends every job on the machine.
  - text: >-
      If only the container fails, update the host's driver[[ to {needed_driver} or later]], or use an image for CUDA
      {driver_cuda_version|no newer than `nvidia-smi` shows}.
    caution: Installing a driver needs root and a reboot, and ends every GPU job on the machine.
  - text: >-
      If image and driver share a major CUDA version, the image also runs without its compat library. Add this to the
      Dockerfile.
    command: RUN rm -rf /usr/local/cuda/compat && ldconfig
    platforms: [docker, kubernetes, enroot, apptainer]
avoid:
  - Reading "non supported HW" as a GPU too old for the framework.

sources:
  - https://docs.rs/crseo-sys/latest/aarch64-unknown-linux-gnu/constant.cudaError_cudaErrorCompatNotSupportedOnDevice.html
  - https://docs.nvidia.com/deploy/cuda-compatibility/minor-version-compatibility.html
examples:
  - >-
    RuntimeError: Unexpected error from cudaGetDeviceCount(). Error 804: forward compatibility was attempted on non
    supported HW
  - '[E] [TRT] CUDA initialization failure with error: 804'
near_misses:
  - "NOTE: CUDA Forward Compatibility mode ENABLED."
