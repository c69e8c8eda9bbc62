id: driver.fabric-manager.not-ready
cause: driver.fabric-manager
title: The NVSwitch fabric is not set up, so CUDA will not start (error 802)
summary: >-
  On a machine with NVSwitches (HGX and DGX boards), CUDA waits for the Fabric Manager service. It is not running, is
  still starting, or does not have exactly the driver's version[[, {driver_version}]]. `nvidia-smi` works all the
  same.
owner: node
explains: [driver.uvm]

patterns:
  - '(?i:system not yet initiali[sz]ed)|CUDA_ERROR_SYSTEM_NOT_READY|cudaErrorSystemNotReady'
  - match: 'Failed to start (?:nvidia-fabricmanager|NVIDIA fabric manager)|Job for nvidia-fabricmanager\.service failed'
    not_near: 'NV_WARN_NOTHING_TO_DO'
  - match: '(?i)\bcu(?:da|init|ctx|mem|stream|launch|module|device)[\w ()]{0,40}(?:err(?:or)?(?:_t)?|failure|returned)(?:[ -]code)?[:=#( \[]{1,3}802(?:[^\w.%]|\.\D|\.?$)'
    clue: '(?i)\bcu(?:da|init|ctx|mem|stream|launch|module|device)[\w ()]{0,40}(?:err(?:or)?(?:_t)?|failure|returned)(?:[ -]code)?[:=#( \[]{1,3}[1-9]'
  - '(?:Return value |\(error-code |CudaAPIError: \[|CUDA capable devices\. Return status: |cudaSuccess \()802\b(?: from .cu|[)\]]| vs|\s*$)'
  - match: 'State {2,}: In Progress'
    near: 'Fabric *\n.*State +: In Progress'
  - 'failed to acquire required privileges to access NVSwitch devices|request to query NVSwitch device information from NVSwitch driver failed with error: ?Failed to load'

probes: [driver]
confirm:
  - when: {driver.nvswitch: true, driver.fabric_manager_running: false}
    says: The node has NVSwitches, and Fabric Manager is not running.

fixes:
  - text: >-
      Admin: install Fabric Manager on the host at exactly the driver's version[[, {driver_version}]], and start it.
      Nothing inside a job or container can mend this.
    command: sudo systemctl enable --now nvidia-fabricmanager; journalctl -u nvidia-fabricmanager -n 30
  - text: 'Admin: on B200 and later, also install `nvlsm` and `infiniband-diags`, and load the module that they need.'
    command: sudo modprobe ib_umad && sudo systemctl restart nvidia-fabricmanager
    caution: No job may be using the node's GPUs.
  - text: >-
      If the service is still starting, wait a minute. If it runs and the error stays, have the node rebooted, and use
      another one meanwhile.
    caution: A reboot ends every job on the machine.
  - text: >-
      Admin: a VM with only some of an HGX board's GPUs needs the fabric set up on its host. With one GPU, turn NVLink
      off in the guest, and reboot it.
    command: echo 'options nvidia NVreg_NvLinkDisable=1' | sudo tee /etc/modprobe.d/nvidia-nvlink.conf
    caution: The guest then has no NVLink.
  - text: >-
      In a confidential VM, the GPU takes work only after attestation. Set it ready, with `nvidia-persistenced` running.
    command: sudo nvidia-smi conf-compute -srs 1
    first_if: 'conf-compute|SEV-SNP|\bTDX\b|(?i:confidential)'
checks:
  - text: On H100 and later, each GPU's fabric state must be "Completed".
    command: nvidia-smi -q | grep -A 2 '^ *Fabric'
avoid:
  - Reinstalling PyTorch or CUDA, or following the hint about `NumCudaDevices()`.

sources:
  - https://github.com/NVIDIA/gpu-operator/issues/1595
  - https://github.com/NVIDIA/nvtrust/issues/55
  - https://github.com/NVIDIA/gpu-operator/issues/2511
  - https://github.com/NVIDIA/cloud-native-docs/blob/main/gpu-operator/troubleshooting.rst
  - https://github.com/NVIDIA/nvtrust/issues/56
examples:
  - "RuntimeError: Unexpected error from cudaGetDeviceCount(). Error 802: system not yet initialized"
  - '[E] [TRT] CUDA initialization failure with error: 802'
  - |
        Fabric
            State                             : In Progress
            Status                            : N/A
near_misses:
  - "RuntimeError: Default process group has not been initialized"
