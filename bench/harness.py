"""What the benchmark scripts share: the build, and servers that end with the script."""

import os
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
DECANT = str(ROOT / "decant")
JAVA = str(Path(os.environ["JAVA_HOME"], "bin/java")) if "JAVA_HOME" in os.environ else "java"
BENCH_JAVA = [JAVA, "-cp", str(ROOT / "bench/target/bench.jar")]


@dataclass(frozen=True)
class Server:
    pid: int
    address: str

    def cpu_seconds(self) -> float:
        fields = Path(f"/proc/{self.pid}/stat").read_text().rpartition(")")[2].split()
        user, system = fields[11:13]
        return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


def build() -> None:
    maven = ["mvn", "-B", "-q", "-Pbench", "-Dmaven.test.skip", "package"]
    subprocess.run(maven, cwd=ROOT, check=True)
    subprocess.run([DECANT, "--version"], check=True)


@contextmanager
def serving(*command: str) -> Iterator[Server]:
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            assert process.stdout
            yield Server(process.pid, process.stdout.readline().split()[-1])
        finally:
            process.terminate()
