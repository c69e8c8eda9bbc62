id: cuda.illegal-access.address
cause: cuda.illegal-access
title: A GPU kernel touched memory that is not its own
summary: >-
  A kernel read or wrote out of bounds. That is usually a bug in a custom kernel or a library version, set off by a
  bad index, a very large tensor or a tensor on the wrong GPU. The error is reported late, so the traceback and NCCL's
  watchdog are only messengers.
owner: job

patterns:
  - 'illegal memory access (?:was|encountered)|(?i:error):? an illegal memory'
  - 'CUDA_ERROR_ILLEGAL_ADDRESS|(?:cuda|hip)ErrorIllegalAddress|ERROR_ILLEGAL_ADDRESS'
  - 'Invalid __(?:global|shared|local)__ (?:read|write) of size|Warp (?:Illegal|Out.of.[rR]ange) Address'
  - 'Memory access fault by GPU node'
  - match: '(?i)\bcu(?:da|init|ctx|mem|stream|launch|module|device)[\w ()]{0,40}(?:err(?:or)?(?:_t)?|failure|returned)(?:[ -]code)?[:=#( \[]{1,3}(?:77|700)(?:[^\w.%]|\.\D|\.?$)'
    clue: '(?i)\bcu(?:da|init|ctx|mem|stream|launch|module|device)[\w ()]{0,40}(?:err(?:or)?(?:_t)?|failure|returned)(?:[ -]code)?[:=#( \[]{1,3}[1-9]'
  - '(?:Return value |\(error-code |CudaAPIError: \[|CUDA capable devices\. Return status: |cudaSuccess \()(?:77|700)\b(?: from .cu|[)\]]| vs|\s*$)'
  - 'Illegal address (?:during kernel execution|in CUDA queue|in cu[A-Z])'
  - '(?P<numba>\[700\] Call to cu\w+ results in)'
probes: [kernel-log, nvml, cuda]

fixes:
  - text: >-
      In a Numba kernel, guard every array access with a bounds check such as `if i < a.shape[0]`, since the grid is
      mostly larger than the array. The simulator shows the bad index.
    command: export NUMBA_ENABLE_CUDASIM=1
    when: {numba: {known: true}}
  - text: >-
      If it strikes in the first collectives, upgrade NCCL: 2.26.2 and earlier fail like this on RTX 50 and RTX PRO
      Blackwell cards. Otherwise NCCL only reports an earlier kernel's fault.
    command: pip install -U nvidia-nccl-cu12
    first_if: 'NCCL WARN Cuda failure (?:700 )?.an illegal|Test CUDA failure'
    programs: [nccl]
    unless: '^(?:RuntimeError|torch\.)|what\(\)|watchdog'
  - text: >-
      Upgrade vLLM, or go back to the last release that worked: this is nearly always a bug in one kernel. Until then,
      run without CUDA graphs, or with
      `--compilation-config.cudagraph_mode=PIECEWISE`.
    command: vllm serve MODEL --enforce-eager
    programs: [vllm]
  - text: >-
      Switch off the kernel in the traceback: choose another `--attention-backend` or `--moe-backend`, drop speculative
      decoding or the FP8 KV cache, or lower `--max-num-batched-tokens`.
    programs: [vllm]
  - text: >-
      Upgrade SGLang and its kernel package, or go back to the last release that worked. Until then, choose another
      attention backend, and run without CUDA graphs (before 1.0: `--disable-cuda-graph`).
    command: >-
      python -m sglang.launch_server --model-path MODEL --attention-backend triton --disable-decode-cuda-graph
      --disable-prefill-cuda-graph
    programs: [sglang]
  - text: Use NCCL in place of the server's own all-reduce.
    command: --disable-custom-all-reduce
    programs: [vllm, sglang]
    first_if: 'custom_all_reduce\.(?:cuh|py)'
  - text: >-
      Update llama.cpp or Ollama. Until then, turn off flash attention and CUDA graphs, and use a smaller micro-batch.
    command: GGML_CUDA_DISABLE_GRAPHS=1 llama-server -m MODEL.gguf -fa off -ub 256
    programs: [llama_cpp, ollama]
  - text: >-
      Update ComfyUI and its custom nodes, and start it without SageAttention, pinned memory and the asynchronous
      allocator.
    command: python main.py --use-pytorch-cross-attention --disable-pinned-memory --disable-cuda-malloc
    programs: [comfyui]
  - text: >-
      Upgrade JAX. Until then, turn off XLA's Triton kernels and its graphs. AlphaFold also fails like this on inputs
      too large for the GPU.
    command: export XLA_FLAGS="--xla_gpu_enable_triton_gemm=false --xla_gpu_enable_command_buffer="
    programs: [jax]
  - text: >-
      With TensorRT, check the buffers: one on the GPU for every input and output, each as large as its tensor at this
      shape and type. Rebuild the engine on this GPU, and upgrade TensorRT if it fails in `trtexec` too.
    programs: [tensorrt]
    first_if: 'Error Code 1: (?:Cuda Runtime|Myelin|Cask)'
  - text: >-
      In a simulation, this mostly means that the system blew up. Minimise and equilibrate on the CPU first, with a
      shorter time step.
    programs: [gromacs, lammps, openmm]
    first_if: 'GpuBuffer::|launching kernel k[A-Z]|pmemd|NAMD'
  - text: >-
      Lower the batch size, the sequence length or the image size. Many kernels overflow their 32-bit indices once a
      tensor has 2^31 elements.
  - text: >-
      Make the tensors' GPU the current one, and keep all inputs of the call on it. Extensions launch on the current
      GPU, and do not check their indices or devices.
    command: torch.cuda.set_device(tensor.device)
  - text: >-
      Upgrade PyTorch or the library that owns the kernel, or go back if it began with an upgrade. Or switch the kernel
      off (fused or flash attention, `torch.compile`, CUDA graphs). Rebuild extensions for the installed PyTorch.
  - text: Find the call that launched the kernel, and check that its indices are in range.
    command: CUDA_LAUNCH_BLOCKING=1 python SCRIPT.py
    caution: This slows the job, and can hide a race between streams.
  - text: >-
      If it strikes at random and always on the same GPU, suspect the card. Remove any overclock, run on another, and
      give the administrator the Xid lines.
    command: sudo dmesg -T | grep -i xid
  - text: >-
      Upgrade Transformers, or use `attn_implementation="sdpa"`: 5.3 passes Qwen3.5's 3-D position ids to
      FlashAttention.
    first_if: 'modeling_qwen3_5'
    programs: [transformers]
  - text: With verl and vLLM 0.6.3 or older, use xFormers' attention. Set this on every node before Ray starts.
    command: export VLLM_ATTENTION_BACKEND=XFORMERS
    first_if: 'verl/third_party/vllm|vllm_v_0_'
    programs: [vllm]
checks:
  - text: Name the kernel and the address. This runs many times slower.
    command: PYTORCH_NO_CUDA_MEMORY_CACHING=1 compute-sanitizer python SCRIPT.py
avoid:
  - Catching the error and going on. The process cannot use the GPU again until it restarts.

sources:
  - https://github.com/NVIDIA/cudf/issues/22130
  - https://github.com/JuliaGPU/CUDA.jl/issues/1189
  - https://github.com/NVIDIA/nccl/issues/2418
  - https://github.com/huggingface/transformers/issues/44643
examples:
  - 'RuntimeError: CUDA error: an illegal memory access was encountered'
  - 'cupy_backends.cuda.api.driver.CUDADriverError: CUDA_ERROR_ILLEGAL_ADDRESS'
  - 'copy_back failed: cudaError 700'
  - 'Illegal address in CUDA queue copy_from_device'
near_misses:
  - Illegal instruction (core dumped)
