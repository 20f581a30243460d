from django.contrib.admin import apps


class AdminConfig(apps.AdminConfig):
    default_site = "game.admin.site.AdminSite"
