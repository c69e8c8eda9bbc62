id: driver.stub-library.loaded
cause: driver.stub-library
title: The toolkit's stub library was loaded in place of the driver
summary: >-
  The CUDA toolkit has empty copies of `libcuda.so` and `libnvidia-ml.so` in its `stubs` directory, for linking on
  machines with no driver. The job loaded one, so every call fails. That directory is on the library path, or the real
  driver is absent and the stub was all there was.
owner: environment
explains: [driver.uvm, lib.mismatch]

patterns:
  - '(?i)CUDA driver is a stub|driver is a stub library|libnvidia-ml\.so in GDK package is a stub'
  - match: 'CUDA_ERROR_STUB_LIBRARY|cudaErrorStubLibrary\b'
    unless: 'undeclared'
  - 'You should always run with libnvidia-ml\.so|Linked to libnvidia-ml library at wrong path'
  - '/stubs/libcuda\.so[.\d]*: undefined symbol|Call to cuInit results in UNKNOWN_CUDA_ERROR \(34\)'
  - match: '(?i)\bcu(?:da|init|ctx|mem|stream|launch|module|device)[\w ()]{0,40}(?:err(?:or)?(?:_t)?|failure|returned)(?:[ -]code)?[:=#( \[]{1,3}34(?:[^\w.%]|\.\D|\.?$)'
    clue: '(?i)\bcu(?:da|init|ctx|mem|stream|launch|module|device)[\w ()]{0,40}(?:err(?:or)?(?:_t)?|failure|returned)(?:[ -]code)?[:=#( \[]{1,3}[1-9]'
  - '(?:Return value |\(error-code |CudaAPIError: \[|CUDA capable devices\. Return status: |cudaSuccess \()34\b(?: from .cu|[)\]]| vs|\s*$)'
  - 'cuInit: .{0,40}UNKNOWN ERROR \(34\)'
  - 'CUDA error: error code 34\b'
  - 'You are running using the stub version of nvrtc'

probes: [libraries, driver]
confirm:
  - when: {libraries.stub_on_path: true}
    says: A stub `libcuda` is first on the library path.

fixes:
  - text: Take the `stubs` directory off the run-time path, and out of the profile, module or Dockerfile that adds it.
    command: 'export LD_LIBRARY_PATH=$(echo "$LD_LIBRARY_PATH" | tr : ''\n'' | grep -v stubs | paste -sd:)'
    tried: one H200
  - text: If the program was linked with `stubs` in its RPATH, link again with `-L` only.
    command: readelf -d PROGRAM | grep -E 'RPATH|RUNPATH'
  - text: In a container, pass the GPU in, so that the real library is there.
    command: docker run --gpus all IMAGE nvidia-smi
    platforms: [docker]
  - text: With Apptainer, add `--nv`, so that the real library is there.
    platforms: [apptainer]
  - text: On a cluster, run on a GPU node. On a login node the stub is the only copy.
    platforms: [slurm, pbs, lsf]
checks:
  - text: See which copy loads.
    command: LD_DEBUG=libs python -c "import ctypes; ctypes.CDLL('libcuda.so.1')" 2>&1 | grep 'init.*libcuda'
avoid:
  - >-
    Adding `stubs` to `LD_LIBRARY_PATH` to cure "cannot find -lcuda". It belongs on `LIBRARY_PATH`, which only the
    linker reads.

sources:
  - https://github.com/NVIDIA/warp/issues/219
  - https://github.com/numba/numba/issues/8985
examples:
  - "RuntimeError: Unexpected error from cudaGetDeviceCount(). Error 34: CUDA driver is a stub library"
  - '[E] [TRT] CUDA initialization failure with error: 34'
  - "CUDA error: error code 34"
  - 'You are running using the stub version of nvrtc'
near_misses:
  - "-- Found CUDA driver library: /usr/local/cuda/lib64/stubs/libcuda.so"
