import pytest

from gputriage_agent.redact import redact, redact_stream, redact_text
from kb.engine.masking import masked

# Put together here, so that no scanner takes this file for a leak.
HF = "hf" + "_" + "aBcDeFgHiJ" * 3 + "kLmN"
WORD = "s3cr3tV4lue0123456789"
KEY_LINE = "MIIEvQIBADANBgkqhkiG9w0BAQEFAASCBKcwggSjAgEAAoIBAQC7VJTUt9Us8cKj"
KEY = f"-----BEGIN {'PRIVATE'} KEY-----\n{KEY_LINE}\n{KEY_LINE}\nAbc=\n-----END {'PRIVATE'} KEY-----\n"


@pytest.mark.parametrize(
    ("template", "secret"),
    [
        ("login({})", HF),
        ("cloning with {}", "gh" + "p_" + "a1B2c3" * 6),
        ("key {} found", "AK" + "IA" + "ABCD2345" * 2),
        ("AWS_SECRET_ACCESS_KEY={}", "wJalr/K7MDENG+bPxRfiCY" * 2),
        ("export WANDB_API_KEY={}", "0123456789abcdef" * 2 + "01234567"),
        ("+ wandb login {}", "0123456789abcdef" * 2 + "01234567"),
        ("Authorization: Bearer {}", WORD),
        ("{{'Authorization': 'Basic {}'}}", WORD),
        ("postgres://app:{}@db:5432/x", "p@ss-w0rd"),
        ("https://b.example/o?X-Amz-Signature={}&x=1", WORD),
        ('{{"api_key": "{}"}}', WORD),
        ("train.py --hf-token {} --lr 1", WORD),
        ("password: {}", WORD),
        ("OPENAI {}", "sk" + "-proj-" + WORD),
        ("num_tokens=7 eos_token=2 ACCESSTOKEN = {}", WORD),
        ("serve --token {}", WORD),
        ("  license-key ........ {}", WORD),
        ('{{\\"db_passwd\\": \\"{}\\"}}', WORD),
        ("model gpt_neox with {}", "nv" + "api-" + WORD),
    ],
)
def test_secrets_are_masked_and_the_rest_stays(template, secret):
    assert redact_text(template.format(secret)) == template.format("[masked]")
    assert b"".join(masked([template.format(secret).encode()])) == template.format("[masked]").encode()


@pytest.mark.parametrize(
    "line",
    [
        "Unexpected token: RuntimeError: CUDA out of memory",
        "pad_token=<pad>, eos_token='</s>', max_new_tokens=512, hub_token=<HUB_TOKEN>",
        "api_key=None password: required",
        "KeyError: 'secret'",
        "hf_hub_download(repo_id, token=self.token)",
        "api_key=os.environ['API_KEY']",
        "tcp://10.0.0.1:29500 and user@host:22",
        "commit 0123456789abcdef0123456789abcdef01234567 in /data/task-0123456789abcdef0123456789abcdef",
    ],
)
def test_evidence_is_left_alone(line):
    assert redact_text(line) == line


@pytest.mark.parametrize(
    "text",
    [KEY, KEY.replace("\n", "\\n"), KEY.replace("\n", "\n[rank0]: "), KEY[:-30]],
    ids=["plain", "escaped", "prefixed", "cut-off"],
)
def test_a_private_key_goes_and_its_lines_stay(text):
    result = redact_text(text + "\nValueError: x")
    assert KEY_LINE[:20] not in result
    assert result.count("\n") == text.count("\n") + 1
    assert result.endswith("ValueError: x")


@pytest.mark.parametrize("inside", ["\n", "\r\n", "\x1b[0m"])
def test_a_token_that_is_wrapped_or_coloured(inside):
    result = redact_text(f"token {HF[:12]}{inside}{HF[12:]} end\n")
    assert HF[3:12] not in result
    assert HF[12:] not in result
    assert result.count("\n") == 1 + inside.count("\n")


@pytest.mark.parametrize("separator", [b"\n", b" "])
def test_no_secret_hides_across_the_blocks_of_a_stream(separator):
    text = (f"with {HF}".encode() + separator) * 60_000
    chunks = [text[at : at + 70_001] for at in range(0, len(text), 70_001)]
    assert b"".join(redact_stream(chunks)) == redact(text) == (b"with [masked]" + separator) * 60_000


@pytest.mark.parametrize("name", ["--token", "--hub-token", "HF_TOKEN", "AccessToken", "slack-token", "VAULT_TOKEN"])
def test_the_server_finds_a_token_by_its_name_among_metrics_that_count_tokens(name):
    metrics = b"{'num_tokens': 4096.0, 'mean_token_accuracy': 0.5}\n"
    text = metrics + name.encode() + b"=%s\n" + metrics
    assert b"".join(masked([text % b"k3j4h5g6f7d8"])) == text % b"[masked]"
