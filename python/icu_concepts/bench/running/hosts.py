"""The hosts that a run may reach: model providers, and model servers of the user's own."""

import ipaddress
import re
from collections.abc import Sequence
from typing import NamedTuple

from icu_concepts.errors import UsageError

_PROVIDERS = re.compile(
    r"""
    (api|auth)\.openai\.com | chatgpt\.com | (api|console)\.anthropic\.com | platform\.claude\.com
    | (generativelanguage|oauth2|([a-z0-9-]+-)?aiplatform)\.googleapis\.com
    | bedrock-runtime\.[a-z]{2}(-[a-z]+)+-\d\.amazonaws\.com
    | [a-z0-9-]+\.(openai|cognitiveservices|services\.ai)\.azure\.com
    | api\.(mistral\.ai|x\.ai|deepseek\.com|cohere\.com|groq\.com|together\.xyz|fireworks\.ai) | openrouter\.ai
    """,
    re.VERBOSE,
)
_OWN_NAMES = re.compile(r"localhost|.+\.(internal|local|lan)")
_OWN_NETWORKS = [ipaddress.ip_network(net) for net in ("127.0.0.0/8", "10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16")]
_ENTRY = re.compile(r"(?P<name>[a-z0-9]([a-z0-9.-]*[a-z0-9])?)(:(?P<port>[0-9]{1,5}))?")
_HTTPS = 443


class Host(NamedTuple):
    name: str
    port: int

    @property
    def is_provider(self) -> bool:
        return self.port == _HTTPS and _PROVIDERS.fullmatch(self.name) is not None

    @property
    def is_own_server(self) -> bool:
        try:
            return any(ipaddress.ip_address(self.name) in network for network in _OWN_NETWORKS)
        except ValueError:
            return _OWN_NAMES.fullmatch(self.name) is not None

    def __str__(self) -> str:
        return f"{self.name}:{self.port}"


def parse_host(entry: str) -> Host:
    found = _ENTRY.fullmatch(entry.strip().lower())
    if not found or not 0 < int(found["port"] or _HTTPS) < 2**16:
        raise UsageError(f"Give a host as NAME or NAME:PORT, such as api.openai.com or localhost:11434, not '{entry}'.")
    return Host(found["name"], int(found["port"] or _HTTPS))


def host_problems(hosts: Sequence[str]) -> list[str]:
    """Any other host could serve the answer, or the code that gives it."""
    problems = []
    for entry in hosts:
        try:
            host = parse_host(entry)
        except UsageError as error:
            problems.append(str(error))
            continue
        if not (host.is_provider or host.is_own_server):
            problems.append(f"{entry} is neither a known model provider nor a server on your own machine or network.")
    return problems
