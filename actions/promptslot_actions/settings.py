"""The operator's settings, from the environment and the project folder."""

import os
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urlsplit
from zoneinfo import ZoneInfo, available_timezones

import tzlocal

from promptslot.errors import DataError
from promptslot_actions.language.text import one_line

_ZONES = {name.lower(): name for name in available_timezones()}


@dataclass(frozen=True)
class Settings:
    project: Path
    data_folder: Path
    database_url: str
    venues_file: Path
    zone: ZoneInfo  # for places whose own zone cannot be looked up
    contact: str = ""
    mpd_host: str = ""
    mpd_port: int = 6600
    mpd_password: str = ""
    cinemas: tuple[str, ...] = ()  # the Clusterflick venues to read when none is named
    urls: tuple[tuple[str, str], ...] = ()
    unlimited: tuple[str, ...] = ()  # services that the operator hosts
    demo: bool = False

    @classmethod
    def load(cls, project: Path | None = None) -> "Settings":
        project = (project or Path.cwd()).resolve()
        env = {name: value.strip() for name, value in os.environ.items() if value.strip()}
        folder = project / env.get("PROMPTSLOT_DATA", ".promptslot")
        password, _, host = env.get("MPD_HOST", "").rpartition("@")
        port = env.get("MPD_PORT", "6600")
        if not (port.isdecimal() and 0 < int(port) < 65536):
            raise DataError(f"MPD_PORT: '{port}' is not a port number")
        zone = env.get("PROMPTSLOT_TIMEZONE")
        venues = project / env.get("PROMPTSLOT_VENUES", "venues.yml")
        if "PROMPTSLOT_VENUES" in env and not venues.is_file():
            raise DataError(f"PROMPTSLOT_VENUES: there is no file {venues}")
        return cls(
            project=project,
            data_folder=folder,
            database_url=env.get("PROMPTSLOT_DATABASE_URL", f"sqlite:///{folder}/assistant.db"),
            venues_file=venues,
            zone=time_zone(zone, "PROMPTSLOT_TIMEZONE") if zone else _local_zone(),
            contact=one_line(env.get("PROMPTSLOT_CONTACT", "")),
            mpd_host=host,
            mpd_port=int(port),
            mpd_password=password,
            cinemas=_names(env.get("PROMPTSLOT_CINEMAS", "")),
            unlimited=_names(env.get("PROMPTSLOT_UNLIMITED", "").lower()),
            urls=_service_urls(env),
            demo=env.get("PROMPTSLOT_SAMPLE_DATA") == "1",
        )

    def url(self, service: str, public: str) -> str:
        """Return the service's own setting, else its folder on a mirror, else the public one."""
        urls = dict(self.urls)
        mirror = urls.get("services")
        return urls.get(service) or (f"{mirror}/{service}" if mirror else public)


def time_zone(name: str, place: str) -> ZoneInfo:
    if name.lower() not in _ZONES:
        raise DataError(f"{place}: '{name}' is not a time zone; use a name such as Europe/Dublin")
    return ZoneInfo(_ZONES[name.lower()])


def read_position(latitude: str, longitude: str, place: str) -> tuple[float, float]:
    try:
        north, east = (float(t.replace(",", ".").replace("−", "-")) for t in (latitude, longitude))
        if abs(north) <= 90 and abs(east) <= 180:
            return north, east
    except ValueError:
        pass
    raise DataError(
        f"{place}: expected a latitude and a longitude in degrees, such as 53.3 and -6.2"
    )


def _names(text: str) -> tuple[str, ...]:
    return tuple(name.strip() for name in text.split(",") if name.strip())


def _local_zone() -> ZoneInfo:
    try:
        return ZoneInfo(tzlocal.get_localzone_name() or "UTC")
    except (KeyError, ValueError) as error:
        raise DataError("this machine's time zone has no name; set PROMPTSLOT_TIMEZONE") from error


def _service_urls(env: dict[str, str]) -> tuple[tuple[str, str], ...]:
    urls = []
    for name, value in sorted(env.items()):
        service = name.removeprefix("PROMPTSLOT_").removesuffix("_URL")
        if name == f"PROMPTSLOT_{service}_URL" and service != "DATABASE":
            if urlsplit(value).scheme not in ("http", "https"):
                raise DataError(f"{name}: expected an address that starts with http:// or https://")
            urls.append((service.lower(), value.rstrip("/")))
    return tuple(urls)
