"""Django's settings. docs/deployment.md lists the GPUTRIAGE_* variables that change them."""

from pathlib import Path
from urllib.parse import unquote, urlsplit

import django_stubs_ext

from gputriage import environment as env
from kb.engine.files import Limits

django_stubs_ext.monkeypatch()

HOME = env.home()
SECRET_KEY = env.secret_key(HOME)
DEBUG = env.flag("DEBUG")
DATABASES = {"default": env.database(HOME)}
STORAGES = {
    "default": env.log_store(HOME),
    "staticfiles": {"BACKEND": "django.contrib.staticfiles.storage.StaticFilesStorage"},
}

# Limits
MAX_BODY_BYTES = env.number("MAX_BODY_BYTES", 256 << 20)
MAX_INLINE_BYTES = env.number("MAX_INLINE_BYTES", 8 << 20)
MAX_QUEUE_SECONDS = env.number("MAX_QUEUE_SECONDS", 15)  # a little less than `gputriage-agent run` waits
MAX_STALL_SECONDS = env.number("MAX_STALL_SECONDS", 300)
UNPACK_LIMITS = Limits.from_environment()
JOB_WINDOW_HOURS = env.number("JOB_WINDOW_HOURS", 24)
DATA_UPLOAD_MAX_NUMBER_FILES = UNPACK_LIMITS.files
DATA_UPLOAD_MAX_MEMORY_SIZE = 16 << 20  # a paste from a browser without JavaScript arrives as a form field

# Retention. With 0 nothing expires.
RETENTION_DAYS = env.number("RETENTION_DAYS", 0)
RETENTION_SIZE = env.size("RETENTION_SIZE", 0)
GOOD_LOGS = env.flag("GOOD_LOGS", default=True)
GOOD_LOG_DAYS = env.number("GOOD_LOG_DAYS", 30)
NODE_HISTORY_DAYS = env.number("NODE_HISTORY_DAYS", 180)

# Background work and probes
BROKER_URL = env.text("BROKER_URL")
NODE_BROKER_URL = env.text("NODE_BROKER_URL")
AUTO_PROBE = env.flag("AUTO_PROBE", default=True)
CHECK_EVERY_HOURS = env.number("CHECK_EVERY_HOURS", 0)
POLL_SECONDS = env.number("POLL_SECONDS", 10)
POLLS_PER_SECOND = env.number("POLLS_PER_SECOND", 25)
SILENT_AFTER_SECONDS = env.number("SILENT_AFTER_SECONDS", 300)
PROBE_WAIT_SECONDS = env.number("PROBE_WAIT_SECONDS", 600)
PROBE_GRACE_SECONDS = env.number("PROBE_GRACE_SECONDS", 60)
FABRIC_WAIT_SECONDS = env.number("FABRIC_WAIT_SECONDS", 180)
FABRIC_PAIR_SECONDS = max(5, min(1800, env.number("FABRIC_PAIR_SECONDS", 60)))

# Actions
ACTION_SETTLE_SECONDS = env.number("ACTION_SETTLE_SECONDS", 30)

# Alerts
ALERT_SETTLE_SECONDS = env.number("ALERT_SETTLE_SECONDS", 20)
_MAIL, EMAIL_PORT = env.mail_server()
EMAIL_HOST, EMAIL_TIMEOUT = _MAIL.hostname or "", 10
EMAIL_HOST_USER, EMAIL_HOST_PASSWORD = unquote(_MAIL.username or ""), unquote(_MAIL.password or "")
EMAIL_USE_TLS, EMAIL_USE_SSL = _MAIL.scheme == "smtp+tls", _MAIL.scheme == "smtps"
DEFAULT_FROM_EMAIL = env.text("EMAIL_FROM", "gputriage@localhost")

# Second opinions. They are off without a server's address.
MODEL_URL, MODEL_NAME = env.model_server()
MODEL_KEY = env.text("MODEL_KEY")
MODEL_SECONDS = env.number("MODEL_SECONDS", 120)
MODEL_AUTO = env.flag("MODEL_AUTO")

# Where the server is reached
PUBLIC_URL = env.public_url()
ALLOWED_HOSTS = [urlsplit(PUBLIC_URL).hostname, "localhost", "127.0.0.1", "[::1]"] if PUBLIC_URL else ["*"]
CSRF_TRUSTED_ORIGINS = [PUBLIC_URL] if PUBLIC_URL else []
if PUBLIC_URL.startswith("https://"):
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = True
    SECURE_HSTS_SECONDS = 365 * 86400
# Whether a whole domain is HTTPS-only is not this one service's decision.
SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]

INSTALLED_APPS = [
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.humanize",
    "django.contrib.staticfiles",
    "django_htmx",
    "ninja",
    "accounts",
    "background",
    "kb",
    "fleet",
    "reports",
    "probing",
    "costs",
    "triage",
    "actions",
    "teaching",
    "changes",
]
# Panels that apps higher up add to the page of a report or of an entry, by the name of their URL.
REPORT_PANELS = ["seen-before", "second-opinion", "vote"]
ENTRY_PANELS = ["entry-record"]
GOOD_RUNS = "changes.comparing"  # the module that compares a job with a good run
MIDDLEWARE = [
    "gputriage.middleware.HealthCheck",
    "django.middleware.security.SecurityMiddleware",
    "gputriage.overload.ShedUploads",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "gputriage.middleware.SecurityHeaders",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "accounts.sign_in.proxy.ProxyUser",
    # Before the CSRF check, which reads the body: a stranger's upload is never read.
    "accounts.middleware.SignInRequired",
    "accounts.opened_as.SameAccount",
    "django.middleware.csrf.CsrfViewMiddleware",
    "gputriage.middleware.ErrorPages",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
]
ROOT_URLCONF = "gputriage.urls"
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
TIME_ZONE = env.text("TIME_ZONE", "UTC")
USE_I18N = False

AUTH_USER_MODEL = "accounts.User"
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator", "OPTIONS": {"min_length": 10}},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
AUTHENTICATION_BACKENDS = [
    "django.contrib.auth.backends.ModelBackend",
    "accounts.sign_in.proxy.ProxyBackend",
    "accounts.sign_in.oidc.OidcBackend",
]
SIGN_IN_TRIES = env.number("SIGN_IN_TRIES", 10)
ANONYMOUS_UPLOADS_PER_HOUR = env.number("ANONYMOUS_UPLOADS_PER_HOUR", 0)
TRUSTED_PROXIES = env.networks("TRUSTED_PROXIES", "127.0.0.1 ::1")
PROXY_USER_HEADER = env.text("PROXY_USER_HEADER")
OIDC_ISSUER = env.text("OIDC_ISSUER")
OIDC_RP_CLIENT_ID, OIDC_RP_CLIENT_SECRET = env.text("OIDC_CLIENT_ID"), env.text("OIDC_CLIENT_SECRET")
OIDC_TRUSTS_NAMES = env.flag("OIDC_TRUSTS_NAMES")
USER_DOMAIN = env.text("USER_DOMAIN")
OIDC_RP_SIGN_ALGO, OIDC_RP_SCOPES, OIDC_USE_PKCE, OIDC_TIMEOUT = "RS256", "openid profile email", True, 10
OIDC_AUTHENTICATION_CALLBACK_URL, LOGIN_REDIRECT_URL_FAILURE = "oidc-callback", "/sign-in/"
LOGIN_URL = LOGOUT_REDIRECT_URL = "sign-in"
LOGIN_REDIRECT_URL = "home"
SESSION_COOKIE_NAME = "gputriage_session"
CSRF_COOKIE_NAME = "gputriage_csrf"

# A wheel has templates/ and static/ inside this package; a checkout has them beside it.
_PACKAGE = Path(__file__).resolve().parent
_ASSETS = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [_ASSETS / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
            "builtins": ["django.templatetags.static", "kb.templatetags.prose", "accounts.opened_as"],
        },
    }
]
STATIC_URL = "/static/"
STATICFILES_DIRS = [_ASSETS / "static"]
WHITENOISE_USE_FINDERS = True  # served from where they are, so there is nothing to collect

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"format": "%(asctime)s %(levelname)s %(name)s: %(message)s"}},
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {"django": {"handlers": [], "level": "ERROR"}},
}
