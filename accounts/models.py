from django.contrib.auth.models import AbstractUser
from django.db import models
from django.utils import timezone

from accounts.names import NAME_LENGTH


class User(AbstractUser):
    pass


class Player(models.Model):
    """Whoever seats and progress belong to: a guest, or a user. With neither, it is erased."""

    user = models.OneToOneField(User, null=True, blank=True, on_delete=models.SET_NULL)
    guest_key = models.CharField(  # the hash of the guest's cookie
        max_length=64, null=True, blank=True, unique=True, editable=False
    )
    name = models.CharField(max_length=NAME_LENGTH, blank=True)  # as last given at a table
    created_at = models.DateTimeField(default=timezone.now)
    seen_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.user.username if self.user else self.name or f"Guest {self.pk}"

    @property
    def is_guest(self) -> bool:
        return self.user_id is None
