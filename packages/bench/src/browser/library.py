"""A Django admin with one large form, for the browser benchmark. Prints its port, and serves until its input ends."""

import sys
import tempfile
import threading
from socketserver import ThreadingMixIn
from wsgiref.simple_server import WSGIRequestHandler, WSGIServer, make_server

import django
from django.conf import settings

folder = tempfile.TemporaryDirectory()
CONTRIB = ["admin", "auth", "contenttypes", "sessions", "messages", "staticfiles"]
settings.configure(
    DEBUG=True,
    LOGGING={"version": 1, "loggers": {"django": {"level": "ERROR"}}},
    SECRET_KEY="benchmark",
    ROOT_URLCONF=__name__,
    STATIC_URL="/static/",
    DEFAULT_AUTO_FIELD="django.db.models.AutoField",
    INSTALLED_APPS=[f"django.contrib.{name}" for name in CONTRIB] + [__name__],
    DATABASES={"default": {"ENGINE": "django.db.backends.sqlite3", "NAME": f"{folder.name}/library.db"}},
    MIDDLEWARE=[
        "django.contrib.sessions.middleware.SessionMiddleware",
        "django.middleware.csrf.CsrfViewMiddleware",
        "django.contrib.auth.middleware.AuthenticationMiddleware",
        "django.contrib.messages.middleware.MessageMiddleware",
    ],
    TEMPLATES=[
        {
            "BACKEND": "django.template.backends.django.DjangoTemplates",
            "APP_DIRS": True,
            "OPTIONS": {
                "context_processors": [
                    "django.template.context_processors.request",
                    "django.contrib.auth.context_processors.auth",
                    "django.contrib.messages.context_processors.messages",
                ]
            },
        }
    ],
)
django.setup()

# Django's modules can be imported only once it is set up.
from django.contrib import admin  # noqa: E402
from django.contrib.auth.models import User  # noqa: E402
from django.contrib.staticfiles.handlers import StaticFilesHandler  # noqa: E402
from django.core.handlers.wsgi import WSGIHandler  # noqa: E402
from django.core.management import call_command  # noqa: E402
from django.db import connection, models  # noqa: E402
from django.forms.models import model_to_dict  # noqa: E402
from django.http import HttpRequest, JsonResponse  # noqa: E402
from django.urls import path  # noqa: E402


class Author(models.Model):
    name = models.CharField(max_length=80)

    def __str__(self) -> str:
        return self.name


class Book(models.Model):
    title = models.CharField(max_length=80)
    author = models.ForeignKey(Author, models.CASCADE)
    isbn = models.CharField(max_length=13)
    published = models.DateField()
    pages = models.PositiveIntegerField()
    price = models.DecimalField(max_digits=6, decimal_places=2)
    status = models.CharField(max_length=9, choices=[("draft", "Draft"), ("published", "Published")])
    in_stock = models.BooleanField()
    website = models.URLField()
    contact = models.EmailField()
    summary = models.TextField()

    def __str__(self) -> str:
        return self.title


def newest_book(_request: HttpRequest) -> JsonResponse:
    book = Book.objects.latest("id")
    return JsonResponse({**model_to_dict(book, exclude=["id"]), "author": book.author.name})


class Server(ThreadingMixIn, WSGIServer):
    daemon_threads = True


class QuietHandler(WSGIRequestHandler):
    def log_message(self, *_args: object) -> None:
        pass


admin.site.register(Author, search_fields=["name"], ordering=["name"])
admin.site.register(Book, autocomplete_fields=["author"])
urlpatterns = [path("admin/", admin.site.urls), path("newest", newest_book)]

call_command("migrate", verbosity=0)
with connection.schema_editor() as editor:
    editor.create_model(Author)
    editor.create_model(Book)
User.objects.create_superuser("librarian", password="north-pier-9")
Author.objects.bulk_create(Author(name=f"Writer {number}") for number in range(100, 200))

server = make_server("127.0.0.1", 0, StaticFilesHandler(WSGIHandler()), Server, QuietHandler)
threading.Thread(target=server.serve_forever, daemon=True).start()
print(server.server_port, flush=True)
sys.stdin.read()
