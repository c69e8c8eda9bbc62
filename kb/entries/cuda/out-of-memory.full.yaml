id: cuda.out-of-memory.full
cause: cuda.out-of-memory
title: The job needs more GPU memory than the card has
summary: >-
  Its own tensors take {allocated:size|most} of the card[['s {capacity:size}]], and the next {requested:size|block} did
  not fit beside them. Neither fragmentation nor another process accounts for the shortfall, so the job has to use less.
owner: job

patterns:
  - '(?:CUDA|HIP) out of memory\. Tried to allocate'
  - 'Tried to allocate [\d.]+ \w+(?: \(GPU|\. GPU) \d'
  - 'Allocation on device \d+ would exceed allowed memory'
reader: torch-oom
when: {oom_kind: full}

fixes:
  - text: >-
      Lower `ppo_micro_batch_size_per_gpu` (with dynamic batches, `ppo_max_token_len_per_gpu`), leave the rollout engine
      a smaller share, and offload the actor's parameters and optimizer.
    command: >-
      actor_rollout_ref.rollout.gpu_memory_utilization=0.5 actor_rollout_ref.actor.fsdp_config.param_offload=True
      actor_rollout_ref.actor.fsdp_config.optimizer_offload=True
    programs: [verl]
    first_if: 'ray::WorkerDict\.|actor_rollout_\w+\(\)'
  - text: >-
      Lower `--micro-batch-size`, raise the tensor or pipeline parallel size, shard the optimizer and recompute
      activations. `--optimizer-cpu-offload` with `--use-precision-aware-optimizer` moves its state to the host.
    command: >-
      --use-distributed-optimizer --recompute-granularity full --recompute-method uniform --recompute-num-layers 1
    programs: [megatron]
  - text: Lower `train_micro_batch_size_per_gpu`, and move to ZeRO stage 3 with the optimizer offloaded to the CPU.
    command: '"zero_optimization": {"stage": 3, "offload_optimizer": {"device": "cpu"}}'
    caution: Offloading is slower, and needs about 16 bytes of host memory for each parameter.
    programs: [deepspeed]
  - text: >-
      Lower the resolution or the number of frames, decode with the tiled VAE node, load an FP8 or GGUF model, and have
      ComfyUI keep more memory free.
    command: python main.py --lowvram --reserve-vram 2
    programs: [comfyui]
  - text: >-
      If it failed while loading, the weights do not fit: serve a quantized or smaller model, spread it over more GPUs
      with tensor parallelism, or use a larger GPU. If it failed later, give the KV cache a smaller share
      (`--gpu-memory-utilization` in vLLM, `--mem-fraction-static` in SGLang).
    programs: [vllm, sglang]
    unless: 'backward|optimizer'
  - text: Keep only the running part of the pipeline on the GPU, in place of `pipe.to("cuda")`, and decode in tiles.
    command: pipe.enable_model_cpu_offload(); pipe.vae.enable_tiling()
    programs: [diffusers]
    unless: 'backward|optimizer'
  - text: >-
      Halve the batch size per GPU, and double gradient accumulation to keep the same effective batch. Shorter
      sequences or smaller images help as much.
    tried: one H200
  - text: If it failed in evaluation or generation, run that part under `torch.no_grad()`.
  - text: 'Train in bfloat16 or float16, and recompute activations. For a Hugging Face model:'
    command: model.gradient_checkpointing_enable()
    unless: '!!! Exception during processing|from_pretrained'
    caution: Recomputing makes each step about a third slower.
  - text: >-
      If it fails at batch size 1 or while loading, the model itself is too large. Shard it (FSDP, DeepSpeed ZeRO-3),
      load it in 16 or 4 bits, train only a LoRA adapter, or use a larger GPU.
    first_if: 'from_pretrained|load_state_dict|in _apply\b|_init_group'
  - text: >-
      If it failed only after many steps, look for tensors kept from step to step, such as `total += loss` for `total
      += loss.item()`.
  - text: >-
      The Trainer keeps every batch's logits on the GPU while it evaluates. Set `eval_accumulation_steps`, and reduce
      them to what the metric needs with `preprocess_logits_for_metrics`.
    when: {uses.transformers: {known: true}}
    first_if: 'nested_concat|torch_pad_and_concatenate|in evaluation_loop'
  - text: >-
      The logits over the whole vocabulary are the largest tensor. Compute the loss in chunks with
      `use_liger_kernel=True`, or shorten the sequences.
    when: {uses.transformers: {known: true}}
    first_if: 'ForCausalLMLoss|fixed_cross_entropy|logits\.float\(\)|shift_logits|selective_log_softmax'
  - text: >-
      `prepare_model_for_kbit_training` casts every unquantized weight to float32. Leave it out, and call
      `gradient_checkpointing_enable()` and `enable_input_require_grads()` yourself.
    when: {uses.peft: {known: true}}
    first_if: 'in prepare_model_for_kbit_training'
  - text: >-
      If it failed while saving, gather the weights on the CPU with `offload_to_cpu=True`, or save shards with
      `fsdp_state_dict_type: SHARDED_STATE_DICT`.
    when: {uses.fsdp: {known: true}}
    first_if: '_full_post_state_dict_hook|_full_pre_state_dict_hook|save_fsdp_(?:model|optimizer)|optim_state_dict'
  - text: >-
      Transformers 5 loads weights in several threads, which can fill the GPU before they are quantized. Load them one
      at a time.
    command: export HF_DEACTIVATE_ASYNC_LOAD=1
    when: {uses.transformers: {known: true}}
    first_if: 'core_model_loading\.py|_materialize_copy'
  - text: >-
      With GRPO, lower `max_completion_length`, `num_generations` or `per_device_train_batch_size`, and give a colocated
      vLLM less with `vllm_gpu_memory_utilization` or `vllm_enable_sleep_mode=True`.
    when: {uses.trl: {known: true}}
    first_if: 'grpo_trainer\.py|GRPOTrainer'
checks:
  - text: Print this at every step. A steady rise is a leak; a jump is one unusually large batch.
    command: print(torch.cuda.memory_allocated(), torch.cuda.max_memory_allocated())
avoid:
  - >-
    Setting `PYTORCH_CUDA_ALLOC_CONF`, as the message always suggests. It can win back only memory that is reserved
    but unallocated[[, and here that is {unallocated:size}]].
  - Trusting `nvidia-smi` after the crash. The memory was released when the process ended.

sources:
  - https://github.com/pytorch/pytorch/blob/main/c10/cuda/CUDACachingAllocator.cpp
examples:
  - >-
    torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 896.00 MiB. GPU 0 has a total capacity of 39.39 GiB
    of which 310.00 MiB is free. Including non-PyTorch memory, this process has 39.07 GiB memory in use. Of the
    allocated memory 38.21 GiB is allocated by PyTorch, and 350.00 MiB is reserved by PyTorch but unallocated.
  - >-
    RuntimeError: CUDA out of memory. Tried to allocate 96.00 MiB (GPU 0; 10.76 GiB total capacity; 9.70 GiB already
    allocated; 31.00 MiB free; 88.00 MiB cached)
near_misses:
  - >-
    RuntimeError: CUDA out of memory. Tried to allocate 64.00 GiB (GPU 0; 23.70 GiB total capacity; 1.20 GiB already
    allocated; 21.00 GiB free; 1.30 GiB reserved in total by PyTorch)
