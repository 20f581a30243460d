from django.urls import path

from game.moderation import places, views

urlpatterns = [
    path("report/room/<slug:key>/", views.report, {"find": places.room}, name="report-room"),
    path("report/replay/<slug:key>/", views.report, {"find": places.replay}, name="report-replay"),
    path(
        "report/five/<slug:key>/",
        views.report,
        {"find": places.five_hands},
        name="report-five-hands",
    ),
]
