from django.urls import include, path

from game.views import home, rooms, table, web

urlpatterns = [
    path("", home.home, name="home"),
    path("play/", home.play, name="play"),
    path("levels/<int:number>/", home.play_level, name="level"),
    path("matches/<int:match_id>/", table.table, name="match"),
    path("matches/<int:match_id>/again/", table.again, name="again"),
    path("", include("game.views.setup")),
    path("", include("game.views.profile")),
    path("", include("game.views.review")),
    path("rooms/", rooms.find, name="find-room"),
    path("rooms/<str:code>/", rooms.room, name="room"),
    path("rooms/<str:code>/leave/", rooms.leave, name="leave-room"),
    path("manifest.webmanifest", web.manifest, name="manifest"),
    path("sitemap.xml", web.sitemap, name="sitemap"),
    path("robots.txt", web.robots),
]
