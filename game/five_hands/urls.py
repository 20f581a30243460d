from django.urls import path

from game.five_hands import views

urlpatterns = [
    path("five/", views.start, name="five-hands"),
    path("five/<slug:key>/", views.link, name="five-hands-link"),
    path("five/<slug:key>/accept/", views.accept, name="five-hands-accept"),
]
