id: cuda.device-assert.triggered
cause: cuda.device-assert
title: A GPU kernel rejected its input
summary: >-
  A check inside a kernel failed, nearly always on a label or token id out of range, or on NaN. The kernel printed a
  line with `Assertion` that says which; it is not in this text.
owner: job
specificity: general

patterns:
  - 'device-side assert triggered|CUDA_ERROR_ASSERT\b|cudaErrorAssert\b'
  - match: '(?i)\bcu(?:da|init|ctx|mem|stream|launch|module|device)[\w ()]{0,40}(?:err(?:or)?(?:_t)?|failure|returned)(?:[ -]code)?[:=#( \[]{1,3}(?:59|710)(?:[^\w.%]|\.\D|\.?$)'
    clue: '(?i)\bcu(?:da|init|ctx|mem|stream|launch|module|device)[\w ()]{0,40}(?:err(?:or)?(?:_t)?|failure|returned)(?:[ -]code)?[:=#( \[]{1,3}[1-9]'
  - '(?:Return value |\(error-code |CudaAPIError: \[|CUDA capable devices\. Return status: |cudaSuccess \()(?:59|710)\b(?: from .cu|[)\]]| vs|\s*$)'

fixes:
  - text: Make labels run from 0 to the number of classes minus 1, and set `num_classes` to match the data.
  - text: >-
      Keep token ids below the vocabulary size, resizing the embeddings after adding tokens, and truncate inputs to the
      model's maximum length.
    command: model.resize_token_embeddings(len(tokenizer))
  - text: >-
      If it failed in sampling or in a loss, the outputs are probably NaN. Use bfloat16 or float32 in place of float16,
      or lower the learning rate.
    first_if: 'multinomial|binary_cross_entropy'
  - text: Run the same batch on the CPU, or make the GPU report the error at the line that caused it.
    command: CUDA_LAUNCH_BLOCKING=1 python SCRIPT.py
  - text: >-
      Upgrade the server. Until then, turn off speculative decoding and prefix caching, and run with `--enforce-eager`
      or without CUDA graphs. Keep the context within the model's own limit, without `VLLM_ALLOW_LONG_MAX_MODEL_LEN`.
    programs: [vllm, sglang]
    first_if: '\(EngineCore|\(Worker_|Scheduler hit an exception|(?:vllm|sglang/srt)/[\w/]+\.py'
checks:
  - text: >-
      Look for the line with `Assertion` in the job's standard error. A notebook sends it to the server's terminal or
      the runtime log.
avoid:
  - Rebuilding PyTorch with `TORCH_USE_CUDA_DSA`. That hint follows every CUDA error.
  - Rerunning a notebook cell. The error stays until the kernel restarts.

sources:
  - https://github.com/pytorch/pytorch/issues/1010
  - https://github.com/pytorch/pytorch/issues/19015
examples:
  - 'RuntimeError: CUDA error: device-side assert triggered'
  - 'RuntimeError: cuda runtime error (59) : device-side assert triggered at THCTensorCopy.c:20'
  - 'cudaDeviceSynchronize failed with error code 710'
near_misses:
  - |
    RuntimeError: CUDA error: invalid argument
    Compile with `TORCH_USE_CUDA_DSA` to enable device-side assertions.
