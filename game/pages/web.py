"""What the site tells crawlers and home screens."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.templatetags.static import static
from django.urls import reverse
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from config.http.language import tag

IN_EVERY_LANGUAGE = ("home", "rules")
PUBLIC_PAGES = (
    *("home", "rules", "learn", "teachers"),
    *("new-room", "new-pass", "new-solo", "new-tournament", "new-class"),
)
NIGHT = "#0b1f1a"
keep_an_hour = cache_control(max_age=3600, public=True)


@require_safe
@keep_an_hour
def manifest(request: HttpRequest) -> HttpResponse:
    icons = [
        {"src": static(f"art/icon-{side}.png"), "sizes": f"{side}x{side}", "purpose": purpose}
        for side, purpose in ((192, "any"), (512, "any"), (512, "maskable"))
    ]
    app = {
        "lang": tag(get_language()),
        "name": _("Ninety-Nine"),
        "short_name": _("Ninety-Nine"),
        "description": _("The adding card game, against bots or with friends."),
        "id": reverse("home"),
        "start_url": reverse("home"),
        "display": "standalone",
        "background_color": NIGHT,
        "theme_color": NIGHT,
        "icons": [icon | {"type": "image/png"} for icon in icons],
    }
    return JsonResponse(app, content_type="application/manifest+json")


@require_safe
@keep_an_hour
def sitemap(request: HttpRequest) -> HttpResponse:
    links = [
        (request.build_absolute_uri(reverse(name)), name in IN_EVERY_LANGUAGE)
        for name in PUBLIC_PAGES
    ]
    return render(request, "pages/sitemap.xml", {"links": links}, "application/xml")


@require_safe
@keep_an_hour
def robots(request: HttpRequest) -> HttpResponse:
    return render(request, "pages/robots.txt", content_type="text/plain")
