from collections.abc import Callable
from functools import wraps
from typing import Any, TypeVar, cast

from django.contrib import admin
from django.http import Http404, HttpRequest, HttpResponseBase
from django.shortcuts import redirect
from django.urls import URLPattern, URLResolver, path, re_path
from django.utils.encoding import escape_uri_path

from game.admin import measures, moderation
from game.stats.views import people_page, stats_page

View = TypeVar("View", bound=Callable[..., HttpResponseBase])


class AdminSite(admin.AdminSite):
    site_header = "Ninety-Nine admin"
    site_title = "Ninety-Nine admin"
    index_title = "Overview"

    def admin_view(self, view: View, cacheable: bool = False) -> View:
        """Django's admin passes its address on to the database, and PostgreSQL refuses a NUL."""

        @wraps(view)
        def without_nul(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
            if "\0" in request.path:
                raise Http404
            if "%00" in (query := request.GET.urlencode()):
                return redirect(f"{escape_uri_path(request.path)}?{query.replace('%00', '')}")
            return view(request, *args, **kwargs)

        return super().admin_view(cast(View, without_nul), cacheable)

    def get_urls(self) -> list[URLResolver | URLPattern]:
        one_measure = f"^moderation/(?P<name>{'|'.join(measures.MEASURES)})/(?P<pk>[0-9]{{1,18}})/$"
        replacing = "^moderation/replace/(?P<subject>name|forfeit)/$"
        return [
            path("stats/", self.admin_view(stats_page), name="stats"),
            path("people/", self.admin_view(people_page), name="people"),
            path("moderation/", self.admin_view(moderation.overview), name="moderation"),
            re_path(replacing, self.admin_view(moderation.replace), name="replace"),
            re_path(one_measure, self.admin_view(measures.measure_page), name="measure"),
            *super().get_urls(),
        ]
