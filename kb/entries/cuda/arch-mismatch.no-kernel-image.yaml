id: cuda.arch-mismatch.no-kernel-image
cause: cuda.arch-mismatch
title: A library has no kernel for this GPU's architecture
summary: >-
  The framework or one of its extensions was compiled for other GPUs than this one[[, which has compute capability
  {compute_capability}]].[[ Compiling for {arch_name} takes CUDA {arch_first_cuda} or later.]] The traceback shows
  which library it is.
owner: environment

patterns:
  - 'no kernel image is available|kernel image is available for execution'
  - 'CUDA_ERROR_NO_BINARY_FOR_GPU|cudaError(?:NoKernelImageForDevice|InvalidDeviceFunction)|hipErrorNoBinaryForGpu'
  - '[:)''"(,] {0,2}invalid device function'
  - 'CU(?:DNN|BLAS|SPARSE|SOLVER|RAND)_STATUS_(?:NOT_SUPPORTED_)?ARCH_MISMATCH'
  - 'has no device code compatible with CUDA arch|FATAL: kernel .{1,120} is for sm\d+-sm\d+, but was built for'
  - match: 'is not compatible with the current PyTorch installation|The current PyTorch install supports CUDA capabilities'
    not_near: 'with CUDA capability sm_\d+a? is not compatible'
  - match: '(?i)\bcu(?:da|init|ctx|mem|stream|launch|module|device)[\w ()]{0,40}(?:err(?:or)?(?:_t)?|failure|returned)(?:[ -]code)?[:=#( \[]{1,3}(?:48|98|209)(?:[^\w.%]|\.\D|\.?$)'
    clue: '(?i)\bcu(?:da|init|ctx|mem|stream|launch|module|device)[\w ()]{0,40}(?:err(?:or)?(?:_t)?|failure|returned)(?:[ -]code)?[:=#( \[]{1,3}[1-9]'
  - '(?:Return value |\(error-code |CudaAPIError: \[|CUDA capable devices\. Return status: |cudaSuccess \()(?:48|98|209)\b(?: from .cu|[)\]]| vs|\s*$)'
  - 'Could not find compatible \w+ extension for compute capability|SM\d+ kernel is not available|OpenCV was not built to work with the selected device'
  - '(?P<attention>cutlass[FB]: no kernel found to launch)|No compiled \w+ for (?:a compute capability|CUDA device capability)'
  - match: 'likely mismatch of architecture|running kernels compiled for compute capability \S+ on device|is not compatible with compile time compute cap'
    unless: 'reduce potential performance'
  - 'which is not compatible with Paddle installation with arch'
  - '(?P<amber>(?:invalid device function|no kernel image is available for execution on the device) launching kernel k\w)'
  - '(?P<cupy>cupy\S*Error: (?:CUDA_ERROR_NO_BINARY_FOR_GPU|cudaErrorNoKernelImageForDevice))'
  - 'FATAL: this function is for sm\d+, but was built for sm\d'
probes: [libraries]

fixes:
  - text: >-
      Apply AMBER's updates, and build `pmemd.cuda` again with a CUDA toolkit that knows this GPU. An older release may
      need the architecture added in `cmake/CudaConfig.cmake`.
    when: {amber: {known: true}}
  - text: >-
      Install the CuPy wheel for a CUDA that covers this GPU, such as `cupy-cuda12x` with CUDA 12.8 or later for
      Blackwell, and delete `~/.cupy/kernel_cache`.
    when: {cupy: {known: true}}
  - text: >-
      Install the server's build for this GPU: the newest release or image, in its CUDA 12.8 or 13 variant, for
      Blackwell, and an older release for Volta and earlier. If one attention or quantization kernel fails, choose
      another with `--attention-backend`.
    programs: [vllm, sglang, tgi, lmdeploy]
    first_if: '(?:PagedKVCache|RaggedKVCache|RMSNorm|SamplingFromProbs?)\w* failed with'
  - text: Build llama.cpp again for this GPU, in an empty build folder. With Ollama, upgrade it.
    command: cmake -B build -DGGML_CUDA=ON -DCMAKE_CUDA_ARCHITECTURES=native && cmake --build build --config Release
    programs: [llama_cpp, ollama]
  - text: Upgrade JAX together with its CUDA packages. For Maxwell, Pascal and Volta, stay on `cuda12`.
    command: pip install --upgrade "jax[cuda12]"
    programs: [jax]
  - text: Install a TensorFlow built for this GPU. For Blackwell, try `tf-nightly[and-cuda]` or NVIDIA's container.
    programs: [tensorflow]
  - text: Install the `paddlepaddle-gpu` wheel for a CUDA that covers this GPU, from Paddle's own index.
    programs: [paddle]
  - text: >-
      Install an `onnxruntime-gpu` that covers this GPU: the newest for Blackwell, an older one for Maxwell or Pascal.
    programs: [onnxruntime]
  - text: >-
      Reinstall PyTorch from the index that covers this GPU. CUDA_TAG is `cu128` or later for RTX 50 and other Blackwell
      cards, and `cu126` for GTX 900 and 10 cards, P100 and V100.
    command: >-
      pip install --upgrade --force-reinstall torch torchvision torchaudio --index-url
      https://download.pytorch.org/whl/CUDA_TAG
    caution: This can change PyTorch's version, and the driver must support that CUDA.
    unless: 'ggml[-_]cuda|Kokkos|XlaRuntimeError|JaxRuntimeError|[Pp]addle|tensorflow/|GROMACS|onnxruntime'
  - text: >-
      If plain PyTorch works, rebuild the extension (flash-attn, xformers, SageAttention, your own) from source for this
      GPU. Delete its `build` folder first.
    command: >-
      TORCH_CUDA_ARCH_LIST={compute_capability} pip install --no-build-isolation --no-cache-dir --no-deps
      --force-reinstall PACKAGE_OR_PATH
    first_if: 'but was built for sm|tinycudann|xformers/ops|flash_attn|flash-attention|sageattention|Error in \w+_cuda|mmcv/ops'
    unless: 'ggml[-_]cuda|Kokkos|XlaRuntimeError|JaxRuntimeError|GROMACS'
  - text: Start ComfyUI without xformers and SageAttention, which are compiled apart from PyTorch.
    command: python main.py --disable-xformers --use-pytorch-cross-attention
    programs: [comfyui]
  - text: >-
      Set Kokkos's option for this GPU, such as `-D Kokkos_ARCH_AMPERE80=on` or `-D Kokkos_ARCH_HOPPER90=on`, and build
      again. One build serves one architecture.
    programs: [lammps]
    first_if: 'Kokkos'
  - text: >-
      For a CMake or Makefile project, add this GPU to `CMAKE_CUDA_ARCHITECTURES` or to `-gencode`, and build again.
      RELION calls it `CUDA_ARCH`.
  - text: PyTorch has no bfloat16 attention kernel before Ampere. Use float16, or allow the plain kernel.
    command: torch.backends.cuda.enable_mem_efficient_sdp(False); torch.backends.cuda.enable_flash_sdp(False)
    when: {attention: {known: true}}
    first_if: 'no kernel found to launch'
checks:
  - text: The first value, as `sm_XY`, or an earlier one of the same major number, must be in the list.
    command: python -c "import torch; print(torch.cuda.get_device_capability(), torch.cuda.get_arch_list())"
avoid:
  - Updating the driver. It cannot supply kernels that the library lacks.

sources:
  - https://github.com/pytorch/pytorch/issues/31285
  - https://github.com/pytorch/pytorch.github.io/issues/72
  - https://github.com/NVlabs/tiny-cuda-nn/issues/490
  - https://github.com/thu-ml/SageAttention/issues/173
  - https://github.com/PaddlePaddle/PaddleOCR/issues/13701
examples:
  - 'RuntimeError: CUDA error: no kernel image is available for execution on the device'
  - 'F0312 10:04:11.120391  4410 im2col.cu:61] Check failed: error == cudaSuccess (8 vs. 0)  invalid device function'
  - 'RuntimeError: src/ops/gather.cu 88 cuda execution failed with error 98'
  - 'OSError: Could not find compatible tinycudann extension for compute capability 70.'
  - 'RuntimeError: cutlassF: no kernel found to launch!'
  - 'Kokkos::Cuda::initialize ERROR: likely mismatch of architecture'
  - >-
    W0314 10:00:00.123456  812 gpu_resources.cc:90] The GPU architecture in your current machine is Pascal, which is
    not compatible with Paddle installation with arch: 70 75 80 86
  - 'FATAL: this function is for sm80, but was built for sm750'
near_misses:
  - 'RuntimeError: CUDA error: invalid device ordinal'
  - 'Kokkos::Cuda::initialize WARNING: running kernels compiled for compute capability 8.0 on device with compute capability 8.6 , this will likely reduce potential performance.'
