id: driver.version-mismatch.compat-library
cause: driver.version-mismatch
title: The CUDA driver library does not fit the kernel module (error 803)
summary: >-
  The `libcuda` that the job loaded is from another driver version than the kernel module[[, {driver_version}]]. On a
  host that is a driver update with no reboot. In a container it is mostly the image's own `cuda-compat` library,
  which is older than the host's driver and comes first on the path.
owner: environment
explains: [driver.uvm]

patterns:
  - '(?i)unsupported display driver ?/ ?cuda driver|display driver / cuda driver combination'
  - '(?:CUDA_)?ERROR_SYSTEM_DRIVER_MISMATCH|cudaErrorSystemDriverMismatch'
  - match: '(?i)\bcu(?:da|init|ctx|mem|stream|launch|module|device)[\w ()]{0,40}(?:err(?:or)?(?:_t)?|failure|returned)(?:[ -]code)?[:=#( \[]{1,3}803(?:[^\w.%]|\.\D|\.?$)'
    clue: '(?i)\bcu(?:da|init|ctx|mem|stream|launch|module|device)[\w ()]{0,40}(?:err(?:or)?(?:_t)?|failure|returned)(?:[ -]code)?[:=#( \[]{1,3}[1-9]'
  - '(?:Return value |\(error-code |CudaAPIError: \[|CUDA capable devices\. Return status: |cudaSuccess \()803\b(?: from .cu|[)\]]| vs|\s*$)'

probes: [driver, libraries]
confirm:
  - when: {driver.versions_match: false}
    says: The module is {driver_version} and the library {driver.library_version}.

fixes:
  - text: Run `nvidia-smi` on the host. If it reports a version mismatch too, reboot the host.
    caution: A reboot ends every job on the machine.
  - text: Otherwise take the image's `compat` directory off the library path, or put the host driver's ahead of it.
    command: export LD_LIBRARY_PATH=/usr/local/nvidia/lib64:/usr/lib/x86_64-linux-gnu:/usr/lib64:$LD_LIBRARY_PATH
  - text: >-
      For good, build the image without `cuda-compat` or any driver package, and update the host's NVIDIA Container
      Toolkit.
    platforms: [docker, kubernetes, enroot, apptainer]
checks:
  - text: See which copy loads. Its file name must end in the module's version.
    command: LD_DEBUG=libs python -c "import ctypes; ctypes.CDLL('libcuda.so.1')" 2>&1 | grep 'init.*libcuda'
avoid:
  - >-
    Following PyTorch's hint about calling CUDA functions before `NumCudaDevices()`. It prints that for any error at
    start.

sources:
  - https://github.com/NVIDIA/nvidia-docker/issues/1256
  - https://github.com/llm-d/llm-d/issues/706
  - https://github.com/ai-dynamo/nixl/issues/441
examples:
  - >-
    RuntimeError: Unexpected error from cudaGetDeviceCount(). Error 803: system has unsupported display driver / cuda
    driver combination
  - '[E] [TRT] CUDA initialization failure with error: 803'
near_misses:
  - "RuntimeError: Unexpected error from cudaGetDeviceCount(). Error 802: system not yet initialized"
