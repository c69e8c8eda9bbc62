id: cuda.launch-config.grid
cause: cuda.launch-config
title: A kernel was launched with a size that the GPU does not allow
summary: >-
  Its grid or block was empty or too large: at most 1,024 threads in a block, and 65,535 blocks along y and z. The
  size follows from a tensor's shape, so look for an empty tensor or a very large dimension. Free memory has no part
  in it.
owner: job

patterns:
  - 'invalid configuration argument|(?:cuda|hip)ErrorInvalidConfiguration'
  - 'cuLaunchKernel.{0,30}(?:CUDA_ERROR_INVALID_VALUE|invalid (?:value|argument))'
  - 'too many blocks in cooperative launch|COOPERATIVE_LAUNCH_TOO_LARGE|cudaErrorCooperativeLaunchTooLarge'
  - 'due to cluster misconfiguration|CUDA_ERROR_INVALID_CLUSTER_SIZE|cudaErrorInvalidClusterSize'
  - 'launch would exceed (?:maximum depth|cudaLimit)|cudaErrorLaunch(?:MaxDepth|PendingCount)Exceeded'
  - match: '(?i)\bcu(?:da|ctx|mem|launch)[\w ()]{0,40}error(?:_t)?(?:[ -]code)?[:=#( \[]{1,3}9(?:[^\w.]|\.\D|\.?$)'
    clue: '(?i)\bcu(?:da|init|ctx|mem|stream|launch|module|device)[\w ()]{0,40}(?:err(?:or)?(?:_t)?|failure|returned)(?:[ -]code)?[:=#( \[]{1,3}[1-9]'
    unless: '(?i)nccl|nvml|cublas|cudnn|cufft|curand|cusolver|cusparse|nvrtc|compil|GetDeviceCount|cuInit'
  - 'launch needs more (?:blocks|threads)\b.{0,40} than allowed by hardware|[Gg]rid (?:size|dimensions?) .{0,40}exceeds? (?:the )?(?:device|hardware|maximum)'

fixes:
  - text: >-
      If a dimension is very large, use a smaller batch, or split the batch or the sequence into chunks. Attention
      kernels fail once the batch, or batch times heads, passes 65,535.
  - text: If a tensor is empty, as with no boxes, points or tokens in a batch, skip the call for that batch.
  - text: >-
      For a library's kernel, upgrade the library. In your own, use a fixed block such as 256 threads, and put the long
      dimension on the grid's x axis.
  - text: Update llama.cpp or Ollama. Until then, use a smaller batch and context.
    command: llama-server -m MODEL.gguf -b 512 -ub 256 -c 8192
    programs: [llama_cpp, ollama]
    first_if: 'ggml[-_]cuda'
  - text: Run fewer sequences at once.
    command: vllm serve MODEL --max-num-seqs 256
    programs: [vllm]
    first_if: 'flashmla|\(EngineCore|\(Worker_'
  - text: >-
      xFormers' attention has this limit, and video models reach it soon. Use PyTorch's attention: start ComfyUI with
      `--disable-xformers`, or do not turn xFormers on in the pipeline.
    programs: [xformers]
    first_if: 'xformers/ops|xformers\\ops'
checks:
  - text: Make the GPU report the error at the call that caused it.
    command: CUDA_LAUNCH_BLOCKING=1 python SCRIPT.py
    caution: This slows the job; use it only to debug.

sources:
  - https://github.com/airsplay/lxmert/issues/28
  - https://github.com/ggml-org/llama.cpp/pull/16744
  - https://github.com/Kosinkadink/ComfyUI-AnimateDiff-Evolved/issues/6
examples:
  - 'RuntimeError: CUDA error: invalid configuration argument'
  - 'numba.cuda.cudadrv.driver.CudaAPIError: [1] Call to cuLaunchKernel results in CUDA_ERROR_INVALID_VALUE'
  - 'launch of reduce_rows failed: CUDA error code 9'
  - >-
    jaxlib.xla_extension.XlaRuntimeError: INTERNAL: Kernel 'loop_add_fusion' launch needs more blocks (3221225472) than
    allowed by hardware (2147483647).
near_misses:
  - 'RuntimeError: CUDA error: invalid argument'
