from django.contrib import admin


class AdminSite(admin.AdminSite):
    site_header = "Ninety-Nine admin"
    site_title = "Ninety-Nine admin"
    index_title = "Overview"
