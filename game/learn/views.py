"""The list of lessons, and an exercise on the table. Only a lesson's end is stored."""

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from accounts.identity import ensure_player, find_player
from game.learn.lessons import LESSONS
from game.learn.page import answer_context, question_context
from game.learn.progress import finish, progress_of
from game.table.position import chosen_move, verdict_parts, wants_parts

TEMPLATE = "learn/exercise.html"


@require_safe
@never_cache
def lesson_list(request: HttpRequest) -> HttpResponse:
    return render(request, "learn/list.html", {"progress": progress_of(find_player(request))})


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def exercise(request: HttpRequest, key: str, number: int = 1) -> HttpResponse:
    lesson = LESSONS.get(key.lower())
    if not lesson or not 1 <= number <= len(lesson.exercises):
        raise Http404
    if request.method != "POST":
        return render(request, TEMPLATE, question_context(lesson, number))
    if not (move := chosen_move(lesson.exercises[number - 1].view(), request.POST)):
        messages.error(request, _("That play isn't possible here. Pick one of your cards."))
        return redirect(request.path)

    context = answer_context(lesson, number, move)
    if context["finished"]:
        finish(ensure_player(request), lesson)
    if not wants_parts(request):
        return render(request, TEMPLATE, context)
    following = None if context["finished"] else question_context(lesson, context["next_number"])
    return verdict_parts(request, TEMPLATE, context, following)
