from django.urls import path

from game.setup import teachers, views

urlpatterns = [
    path("solo/new/", views.new_solo, name="new-solo"),
    path("pass/new/", views.new_pass, name="new-pass"),
    path("teachers/", teachers.teachers_page, name="teachers"),
    path("teachers/<slug:key>/", teachers.play, name="play-ready-game"),
]
