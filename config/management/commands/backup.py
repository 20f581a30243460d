from pathlib import Path

from config.backups.command import FileCommand
from config.backups.making import back_up


class Command(FileCommand):
    help = "Writes the database and the secret key to one file. People can play meanwhile."
    on_postgresql = "pg_dump --format=custom --file=FILE DATABASE"

    def run(self, database: Path, file: Path) -> None:
        back_up(database, file)
        self.stdout.write(f"Backed up to {file}")
