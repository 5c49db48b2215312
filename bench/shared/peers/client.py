"""Runs statements through py4j, as ../client.inc does through jnibridge. Usage: client.py PORT PASSWORD

py4j has every advantage. Members are looked up beforehand. ClientServer keeps a thread's calls and callbacks on one
connection. Nothing is converted, and memory management is off, which saves a message for each object by never
freeing it.
"""

import functools
import json
import sys
import time

from py4j.clientserver import ClientServer, JavaParameters, PythonParameters


class Operator:
    def applyAsInt(self, value):
        return value

    class Java:
        implements = ["java.util.function.IntUnaryOperator"]


def main(port, password):
    gateway = ClientServer(
        JavaParameters(port=int(port), auth_token=password, enable_memory_management=False),
        PythonParameters(port=0, auth_token=password, eager_load=False),
    )
    workload = gateway.jvm.Workload
    one = workload()
    names = {
        "maximum": gateway.jvm.java.lang.Math.max,
        "workload": workload,
        "set_text": one.setText,
        "get_text": one.getText,
        "call_back": workload.callBack,
        "text": "sixteen letters.",
        "operator": Operator(),
    }

    @functools.cache
    def repeating(statement):
        exec(f"def loop(count):\n    for i in range(count):\n        {statement}", names)
        return names.pop("loop")

    print("true", flush=True)
    for line in sys.stdin:
        statement, count, deadline = json.loads(line)
        loop = repeating(statement)
        runs = 0
        # PHP's hrtime() reads the same clock.
        while runs == 0 or time.monotonic_ns() < deadline:
            loop(count)
            runs += count
        print(runs, flush=True)


main(*sys.argv[1:])
