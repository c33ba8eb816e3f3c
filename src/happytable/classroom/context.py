"""The parts of a class that the others work with. Each owns its state; the others ask it."""

from dataclasses import dataclass

from happytable.classroom.log_writer import ClassLogWriter
from happytable.classroom.state import ClassState
from happytable.table.connections import Connections
from happytable.table.runner import Environment


@dataclass(frozen=True, slots=True)
class Context:
    state: ClassState
    log: ClassLogWriter
    connections: Connections
    environment: Environment
