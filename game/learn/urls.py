from django.urls import path

from game.learn import views

urlpatterns = [
    path("learn/", views.lesson_list, name="learn"),
    path("learn/<slug:key>/", views.exercise, name="lesson"),
    path("learn/<slug:key>/<int:number>/", views.exercise, name="lesson"),
]
