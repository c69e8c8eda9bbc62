id: driver.too-old.ptx
cause: driver.too-old
title: The driver is too old to compile this build's PTX code
summary: >-
  The program has no ready kernel for this GPU, so the driver must compile its PTX, which comes from a newer CUDA
  toolkit[[ ({cuda_version})]] than the driver knows[[ ({driver_cuda_version})]]. Minor-version compatibility does not
  cover PTX: even 12.4 on a 12.2 driver fails.
owner: environment
explains: [cuda.graph-capture]

patterns:
  - '(?i)PTX was compiled with an unsupported|compiled with an unsupported toolchain'
  - 'ERROR_UNSUPPORTED_PTX_VERSION|cudaErrorUnsupportedPtxVersion'
  - match: 'Unsupported \.version \d+\.\d+; current version is'
    near: '(?i)cuLink|cuModule|CudaAPIError|LinkerError|ptxas application ptx input'
  - match: '(?i)\bcu(?:da|init|ctx|mem|stream|launch|module|device)[\w ()]{0,40}(?:err(?:or)?(?:_t)?|failure|returned)(?:[ -]code)?[:=#( \[]{1,3}222(?:[^\w.%]|\.\D|\.?$)'
    clue: '(?i)\bcu(?:da|init|ctx|mem|stream|launch|module|device)[\w ()]{0,40}(?:err(?:or)?(?:_t)?|failure|returned)(?:[ -]code)?[:=#( \[]{1,3}[1-9]'
  - '(?:Return value |\(error-code |CudaAPIError: \[|CUDA capable devices\. Return status: |cudaSuccess \()222\b(?: from .cu|[)\]]| vs|\s*$)'

probes: [driver, libraries]

fixes:
  - text: >-
      Admin: update the driver to {needed_driver|one as new as the toolkit}[[ or later, for CUDA {cuda_version}]], and
      reboot.
    caution: Installing a driver needs root and a reboot, and ends every GPU job on the machine.
  - text: Or install, or build with, CUDA {driver_cuda_version|no newer than `nvidia-smi` shows}.
  - text: Or build for this very GPU, so that no PTX is needed. With CMake that is `-DCMAKE_CUDA_ARCHITECTURES=native`.
    command: TORCH_CUDA_ARCH_LIST={compute_capability} pip install --no-build-isolation --force-reinstall --no-deps .
  - text: >-
      On a data-centre GPU, unpack NVIDIA's `cuda-compat` package for the newer CUDA, and put it first. This needs no
      root.
    command: export LD_LIBRARY_PATH=COMPAT_DIRECTORY:$LD_LIBRARY_PATH
  - text: On WSL2 the driver is the Windows one. Update it in Windows, never inside Linux, and restart WSL.
    command: wsl.exe --shutdown
    caution: This ends everything that runs in WSL.
    platforms: [wsl2]
  - text: >-
      With vLLM, install the wheel or image for an older CUDA. Or, on a data-centre GPU, use NVIDIA's `cuda-compat`
      libraries: the official image turns them on with this, and elsewhere they go first on `LD_LIBRARY_PATH`.
    command: export VLLM_ENABLE_CUDA_COMPATIBILITY=1
    programs: [vllm]
    first_if: 'vllm/|\(EngineCore|\(Worker_'
checks:
  - text: The toolkit's release must not be above the driver's "CUDA Version".
    command: nvcc --version; nvidia-smi | head -n 4

sources:
  - https://docs.rs/crseo-sys/latest/aarch64-unknown-linux-gnu/constant.cudaError_cudaErrorUnsupportedPtxVersion.html
  - https://docs.nvidia.com/deploy/cuda-compatibility/minor-version-compatibility.html
examples:
  - "RuntimeError: CUDA error: the provided PTX was compiled with an unsupported toolchain."
  - '[E] [TRT] CUDA initialization failure with error 222. Please check your CUDA installation'
near_misses:
  - "RuntimeError: CUDA error: no kernel image is available for execution on the device"
