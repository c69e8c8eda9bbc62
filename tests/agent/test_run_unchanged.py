"""Under `run`, a job does and returns what it would without it."""

import fcntl
import os
import signal
import struct
import subprocess
import termios
from subprocess import PIPE, STDOUT

import pytest

from tests.agent.stand_ins import python
from tests.hardware.machine import AGENT
from tests.processes import wait_for

# Blocked signals merge, so each is taken at once. SIGUSR2 asks for the count.
COUNTER = python("""
import signal
wanted, count = {signal.SIGTERM, signal.SIGINT, signal.SIGUSR2}, 0
signal.pthread_sigmask(signal.SIG_BLOCK, wanted)
print("ready", flush=True)
while signal.sigwait(wanted) != signal.SIGUSR2:
    count += 1
    print("got it", flush=True)
print(count + len(signal.sigpending()))
""")
# Python's own handler would miss a Ctrl-C that came just before `input` began to read.
AT_A_TERMINAL = python("""
import os, signal
signal.signal(signal.SIGINT, signal.SIG_DFL)
print(tuple(os.get_terminal_size(1)), os.isatty(2), input())
print("waiting")
input()
""")


def test_input_and_both_outputs_pass_byte_for_byte(machine):
    data = bytes(range(256)) * 4000
    done = machine.agent("run", "--", "sh", "-c", r"cat; printf 'a\r\377' >&2", stdin=data, text=False)
    assert (done.returncode, done.stdout, done.stderr) == (0, data, b"a\r\xff")


def test_outputs_that_share_a_file_keep_their_order(start):
    job = "for n in $(seq 300); do echo out $n; echo err $n >&2; done"
    output, _ = start("run", "--", "sh", "-c", job, stdout=PIPE, stderr=STDOUT).communicate()
    assert output.decode() == "".join(f"out {n}\nerr {n}\n" for n in range(1, 301))


def test_the_environment_is_the_callers(machine):
    listed = machine.agent("run", "--", "env", "-0", LANG="C", LC_ALL="", LC_CTYPE="").stdout
    assert dict(item.split("=", 1) for item in listed.split("\0")[:-1]) == machine.variables(
        LANG="C", LC_ALL="", LC_CTYPE=""
    )


@pytest.mark.parametrize(("job", "status"), [("exit 42", 42), ("kill -SEGV $$", -11), ("kill -KILL $$", -9)])
def test_it_ends_as_the_job_did_with_no_server_set(machine, job, status):
    assert machine.agent("run", "--", "sh", "-c", f"ulimit -c 0; {job}").returncode == status


def test_a_missing_command_is_127_as_in_a_shell(machine):
    done = machine.agent("run", "--", "no-such-trainer")
    assert (done.returncode, "no-such-trainer" in done.stderr) == (127, True)


def test_a_script_without_a_first_line_runs_as_in_a_shell(machine):
    script = machine.install("train", "")
    script.write_text('echo "trained $1"')
    assert machine.agent("run", "--", "train", "well").stdout == "trained well\n"


@pytest.mark.parametrize("send", [os.kill, os.killpg])
@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGINT])
def test_a_signal_arrives_once(start, send, number):
    agent = start("run", "--", *COUNTER, stdout=PIPE, bufsize=0)
    assert agent.stdout.readline() == b"ready\n"
    send(agent.pid, number)
    assert agent.stdout.readline() == b"got it\n"
    agent.send_signal(signal.SIGUSR2)
    assert (agent.communicate(timeout=30)[0], agent.returncode) == (b"1\n", 0)


def test_a_signal_arrives_while_nobody_reads_the_output(start, tmp_path):
    job = f"trap 'touch {tmp_path}/stopped' TERM; yes & wait"
    agent = start("run", "--", "sh", "-c", job, stdout=PIPE)

    def is_full():
        return struct.unpack("i", fcntl.ioctl(agent.stdout, termios.FIONREAD, bytes(4)))[0] > 32768

    wait_for(is_full)
    agent.terminate()
    wait_for((tmp_path / "stopped").exists, 10)


def test_a_terminal_stays_one_with_its_size_input_and_ctrl_c(machine):
    ours, theirs = os.openpty()
    fcntl.ioctl(theirs, termios.TIOCSWINSZ, struct.pack("HHHH", 31, 97, 0, 0))
    command = ["setsid", "--ctty", *AGENT, "run", "--", *AT_A_TERMINAL]
    agent = subprocess.Popen(command, env=machine.variables(), stdin=theirs, stdout=theirs, stderr=theirs)
    os.close(theirs)
    with open(ours, "r+b", buffering=0) as terminal:
        terminal.write(b"typed\n")
        assert [terminal.readline() for _ in range(3)] == [b"typed\r\n", b"(97, 31) True typed\r\n", b"waiting\r\n"]
        terminal.write(b"\x03")
        assert agent.wait(30) == -signal.SIGINT


def test_a_job_finds_out_that_its_reader_has_gone(start):
    agent = start("run", "--", "yes", stdout=PIPE)
    agent.stdout.readline()
    agent.stdout.close()
    assert agent.wait(30) == -signal.SIGPIPE


def test_a_job_and_its_output_outlive_a_killed_agent(start):
    agent = start("run", "--", "sh", "-c", "echo before; read go; seq 50000", stdin=PIPE, stdout=PIPE, bufsize=0)
    assert agent.stdout.readline() == b"before\n"
    agent.kill()
    agent.wait()
    assert len(agent.communicate(b"\n", timeout=30)[0].split()) == 50000


def test_what_a_job_leaves_running_is_not_waited_for_and_can_still_print(start):
    job = "exec 3<&0; (read go <&3; echo late) & echo early"
    agent = start("run", "--", "sh", "-c", job, stdin=PIPE, stdout=PIPE)
    assert agent.wait(30) == 0
    assert agent.communicate(b"\n", timeout=30)[0] == b"early\nlate\n"
