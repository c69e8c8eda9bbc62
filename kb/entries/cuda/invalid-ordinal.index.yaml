id: cuda.invalid-ordinal.index
cause: cuda.invalid-ordinal
title: The job asked for a GPU number that it does not have
summary: >-
  The process selected a GPU beyond those that it can see. Visible GPUs are always numbered from 0, whatever their
  numbers on the machine. If only the higher ranks fail, more ranks were started than there are GPUs.
owner: job

patterns:
  - match: 'invalid device ordinal'
    unless: 'cudaGetDeviceCount|cuInit|NCCL WARN'
  - match: 'CUDA_ERROR_INVALID_DEVICE\b|(?:cuda|hip)ErrorInvalidDevice\b'
    unless: 'cuInit'
  - match: '(?:AssertionError|ValueError): Invalid device id|Invalid CUDA ''(?:--)?device[ =]\d[^'']*'' requested'
    not_near: 'torch\.cuda\.(?:device_count\(\): 0|is_available\(\): False)'
  - 'Invalid device argument \d+: did you call init|Device \d+ is not recognized, available devices are'
  - '''visible_device_list'' listed an invalid (?:GPU|Device) id|Invalid CUDAPlace\(\d+\), must inside'
  - 'Device id must be less than GPU count|device_id < GetGPUDeviceCount|Invalid device ID: \d+, must be between'
  - match: '(?i)\bcu(?:da|init|ctx|mem|stream|launch|module|device)[\w ()]{0,40}(?:err(?:or)?(?:_t)?|failure|returned)(?:[ -]code)?[:=#( \[]{1,3}101(?:[^\w.%]|\.\D|\.?$)'
    clue: '(?i)\bcu(?:da|init|ctx|mem|stream|launch|module|device)[\w ()]{0,40}(?:err(?:or)?(?:_t)?|failure|returned)(?:[ -]code)?[:=#( \[]{1,3}[1-9]'
    unless: 'cudaGetDeviceCount|cuInit|NCCL WARN'
  - '(?:Return value |\(error-code |CudaAPIError: \[|CUDA capable devices\. Return status: |cudaSuccess \()101\b(?: from .cu|[)\]]| vs|\s*$)'
  - 'Valid device id should be less than device_count: [1-9]|there are [1-9]\d* visible CUDA devices|(?:Error|Exception): .{0,80}device index \d+ is out of range'
  - match: 'explicitly assigned to \S*GPU:[1-9]\d* but available devices are .*device:GPU:0'
    unless: 'job:(?:worker|ps)'
  - 'There was an issue with the GPU-ids|Illegal value for DeviceIndex: [1-9]'
probes: [nvml]

fixes:
  - text: Count the GPUs from inside the job, and lower `--nproc_per_node` or the GPU number in the settings to fit.
    command: python -c "import torch; print(torch.cuda.device_count())"
    tried: one H200
  - text: >-
      Replace fixed numbers such as `cuda:3`. With `CUDA_VISIBLE_DEVICES=3` that GPU is `cuda:0`. Across nodes, select
      by the local rank, not the global one.
    command: torch.cuda.set_device(int(os.environ["LOCAL_RANK"]))
  - text: Ask for GPUs by node. With `--gpus-per-task=1` each task sees only its own, as GPU 0.
    command: '#SBATCH --gpus-per-node=GPUS'
    platforms: [slurm]
  - text: Ask for as many GPUs on each node as it has ranks.
    command: '#PBS -l select=NODES:ngpus=GPUS'
    platforms: [pbs]
  - text: Ask for as many GPUs on each node as it has ranks.
    command: '#BSUB -gpu "num=GPUS"'
    platforms: [lsf]
  - text: >-
      Ray shows each actor only its own GPU, as number 0. Select that one, or have Ray leave `CUDA_VISIBLE_DEVICES`
      alone.
    command: export RAY_EXPERIMENTAL_NOSET_CUDA_VISIBLE_DEVICES=1
    programs: [ray]
  - text: >-
      Thrust and CUB say this when they were compiled for another GPU. Rebuild the extension with this GPU in
      `TORCH_CUDA_ARCH_LIST` or `CMAKE_CUDA_ARCHITECTURES`.
    first_if: 'radix_sort|thrust::|parallel_for failed|scan failed|failed on \w+ step'

sources:
  - https://github.com/NVIDIA/semantic-segmentation/issues/68
  - https://github.com/LuyaooChen/uninformed-students-pytorch/issues/3
  - https://github.com/dmlc/gluon-cv/issues/724
examples:
  - 'RuntimeError: CUDA error: invalid device ordinal'
  - 'AssertionError: Invalid device id'
  - 'cudaSetDevice returned error code 101'
  - 'mxnet.base.MXNetError: Invalid GPU Id: 2, Valid device id should be less than device_count: 2'
  - 'openmm.OpenMMException: Illegal value for DeviceIndex: 2'
near_misses:
  - 'RuntimeError: CUDA error: invalid device function'
