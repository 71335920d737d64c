"""`download`, against a server on this machine. No test reaches PhysioNet."""

import gzip
import hashlib
import shlex
import socket
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

import icu_concepts
from icu_concepts import IcuConceptsError
from support.running import refusal, run_command

RELEASES = {"mimic-iv-demo": "/files/mimic-iv-demo/2.2/", "eicu-demo": "/files/eicu-crd-demo/2.0.1/"}
LIST = "SHA256SUMS.txt"
WANTED = {
    "LICENSE.txt": b"The licence",
    "hosp/patients.csv.gz": gzip.compress(b"subject_id\n1\n"),
    "icu/icustays.csv.gz": gzip.compress(b"stay_id\n2\n"),
}
UNWANTED = {"README.txt": b"Read me", "sqlite/copy.sqlite3.gz": b"A copy"}


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        name = self.path.removeprefix(RELEASES[self.server.demo])
        self.server.asked.append(name)
        if name not in self.server.files:
            return self.send_error(404)
        content = self.server.files[name]
        self.send_response(200)
        self.send_header("Content-Length", str(len(content)))
        self.end_headers()
        self.wfile.write(content[:5] if name == self.server.breaks_off_in else content)

    def log_message(self, *_):
        pass


class Mirror(HTTPServer):
    demo, breaks_off_in = "mimic-iv-demo", None

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url, self.asked = f"http://127.0.0.1:{self.server_port}/files", []
        self.publish(WANTED | UNWANTED)

    def publish(self, files):
        lines = [f"{hashlib.sha256(content).hexdigest()} {name}\n" for name, content in files.items()]
        self.files = {**files, LIST: "".join(lines).encode()}

    def download_to(self, folder):
        return icu_concepts.download(self.demo, folder, base_url=self.url, progress=False)


@pytest.fixture(autouse=True)
def no_proxy(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")


@pytest.fixture
def mirror():
    with Mirror() as server:
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield server
        server.shutdown()


def content(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.mark.parametrize("own", ["hosp/patients.parquet", "icu/chartevents.csv", "icu/icustays/0.parquet"])
def test_the_demo_is_not_mixed_with_another_copy(mirror, tmp_path, own):
    (tmp_path / own).parent.mkdir(parents=True)
    (tmp_path / own).write_bytes(b"mine")
    with pytest.raises(IcuConceptsError, match="another copy of the data"):
        mirror.download_to(tmp_path)
    assert content(tmp_path) == {own: b"mine"}


@pytest.mark.parametrize(("demo", "flag"), [("mimic-iv-demo", "--mimic-iv"), ("eicu-demo", "--eicu")])
def test_the_command_fetches_tables_licence_and_list_and_prints_the_build(mirror, tmp_path, demo, flag):
    mirror.demo, folder = demo, tmp_path / "Jo's data"

    done = run_command("download", demo, folder, "--base-url", mirror.url)

    assert (done.returncode, shlex.split(done.stdout)) == (0, ["icu-concepts", "build", flag, str(folder)])
    assert done.stderr.splitlines()[:-1] == [f"[{n}/3] Fetching {name}" for n, name in enumerate(WANTED, start=1)]
    assert content(folder) == WANTED | {LIST: mirror.files[LIST]}


def test_files_get_the_usual_permissions(mirror, tmp_path):
    (tmp_path / "usual").touch()

    mirror.download_to(tmp_path)

    assert (tmp_path / "hosp/patients.csv.gz").stat().st_mode == (tmp_path / "usual").stat().st_mode


def test_a_broken_download_goes_on_where_it_stopped(mirror, tmp_path):
    mirror.breaks_off_in = "icu/icustays.csv.gz"
    with pytest.raises(IcuConceptsError, match=r"icustays.*broke off"):
        mirror.download_to(tmp_path)
    assert set(content(tmp_path)) == {LIST, "LICENSE.txt", "hosp/patients.csv.gz"}
    (tmp_path / ".icu-concepts-download").mkdir()
    (tmp_path / ".icu-concepts-download" / "left by a kill").touch()
    mirror.breaks_off_in, mirror.asked = None, []

    mirror.download_to(tmp_path)

    assert mirror.asked == [LIST, "icu/icustays.csv.gz"]
    assert content(tmp_path) == WANTED | {LIST: mirror.files[LIST]}


def test_a_file_that_does_not_match_is_not_kept(mirror, tmp_path):
    mirror.files["hosp/patients.csv.gz"] = gzip.compress(b"subject_id\n9\n")

    with pytest.raises(IcuConceptsError, match=r"patients\.csv\.gz does not match"):
        mirror.download_to(tmp_path)
    assert set(content(tmp_path)) == {LIST, "LICENSE.txt"}


@pytest.mark.parametrize("name", ["icu/icustays.csv.gz", LIST])
def test_a_user_s_different_file_stops_the_download_before_it_changes_anything(mirror, tmp_path, name):
    (tmp_path / "icu").mkdir()
    (tmp_path / name).write_bytes(b"mine")

    with pytest.raises(IcuConceptsError, match=f"{name} differs"):
        mirror.download_to(tmp_path)
    assert content(tmp_path) == {name: b"mine"}


@pytest.mark.parametrize(
    "name", ["../a.csv.gz", "icu/../../a.csv.gz", "{outside}/a.csv.gz", "..\\a.csv.gz", "C:a.csv.gz", "link/a.csv.gz"]
)
def test_no_listed_name_leaves_the_folder(mirror, tmp_path, name):
    (tmp_path / "demo").mkdir()
    (tmp_path / "outside").mkdir()
    (tmp_path / "demo" / "link").symlink_to(tmp_path / "outside")
    mirror.publish(WANTED | {name.format(outside=tmp_path / "outside"): b"a"})

    with pytest.raises(IcuConceptsError, match=r"not a plain name|through a link"):
        mirror.download_to(tmp_path / "demo")
    assert (content(tmp_path), mirror.asked) == ({}, [LIST])


@pytest.mark.parametrize("page", [b"<html>Sign in</html>", b"", b"\xff\xfe"])
def test_a_page_in_place_of_the_list_is_refused(mirror, tmp_path, page):
    mirror.files[LIST] = page

    with pytest.raises(IcuConceptsError, match="not a list"):
        mirror.download_to(tmp_path)
    assert content(tmp_path) == {}


def test_a_missing_file_is_named(mirror, tmp_path):
    del mirror.files["LICENSE.txt"]

    with pytest.raises(IcuConceptsError, match=r"LICENSE\.txt: the server answered 404"):
        mirror.download_to(tmp_path)


def test_a_server_that_cannot_be_reached_gives_one_line(tmp_path):
    with socket.socket() as not_listening:
        not_listening.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{not_listening.getsockname()[1]}"

        line = refusal(run_command("download", "eicu-demo", tmp_path, "--base-url", url), 1)

    assert url in line and "cannot be reached" in line


def test_an_unknown_demo_and_a_file_for_a_folder_are_refused(mirror, tmp_path):
    (tmp_path / "file").touch()

    with pytest.raises(icu_concepts.UsageError, match="mimic-iv-demo, eicu-demo"):
        icu_concepts.download("mimic", tmp_path, base_url=mirror.url)
    with pytest.raises(IcuConceptsError, match="Cannot download into"):
        mirror.download_to(tmp_path / "file")


@pytest.mark.parametrize("demo", RELEASES)
def test_physionet_s_own_list_gives_the_31_tables(mirror, test_data, tmp_path, demo):
    source = test_data / "data" / demo
    names = [line.split()[1] for line in (source / "SHA256SUMS.physionet.txt").read_text().splitlines()]
    mirror.demo = demo
    mirror.publish({name: name.encode() for name in names})

    mirror.download_to(tmp_path)

    tables = {path.relative_to(source).as_posix() for path in source.rglob("*.csv.gz")}
    assert len(tables) == 31 and set(content(tmp_path)) == tables | {LIST, "LICENSE.txt"}
