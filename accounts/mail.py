import logging
from collections.abc import Sequence

from django.core.mail import EmailMessage
from django.core.mail.backends.base import BaseEmailBackend

logger = logging.getLogger(__name__)


class LogBackend(BaseEmailBackend):
    """For a site with no EMAIL_URL."""

    def send_messages(self, email_messages: Sequence[EmailMessage]) -> int:
        for mail in email_messages:
            to = ", ".join(mail.to)
            logger.warning("No EMAIL_URL, so not sent to %s: %s\n%s", to, mail.subject, mail.body)
        return len(email_messages)
