from django.contrib import admin
from django.contrib.auth import admin as auth
from django.contrib.auth.forms import AdminUserCreationForm, UserChangeForm
from django.db.models import QuerySet
from django.http import HttpRequest

from accounts.models import User
from accounts.names import TidyField, name_key


class AsTyped:
    """Django's own field would respell some names."""

    model = User
    fields = ["username"]
    field_classes = {"username": TidyField}


class AddForm(AdminUserCreationForm):
    Meta = AsTyped

    def clean_username(self) -> str:
        """`User.clean` refuses a taken name, in more spellings than Django's check knows."""
        return self.cleaned_data["username"]


class ChangeForm(UserChangeForm):
    Meta = AsTyped


@admin.register(User)
class UserAdmin(auth.UserAdmin):
    """Deleting a user erases their player: see `accounts.receivers`."""

    add_form = AddForm
    form = ChangeForm
    list_display = ["username", "email", "date_joined", "last_login", "is_staff", "is_active"]
    search_fields = ["name_key", "email"]
    search_help_text = "A name or an e-mail address."
    fieldsets = [
        (None, {"fields": ["username", "email", "password", "date_joined", "last_login"]}),
        (
            "Permissions",
            {"fields": ["is_active", "is_staff", "is_superuser", "groups", "user_permissions"]},
        ),
    ]
    readonly_fields = ["date_joined", "last_login"]

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[User], search_term: str
    ) -> tuple[QuerySet[User], bool]:
        return super().get_search_results(request, queryset, name_key(search_term))
