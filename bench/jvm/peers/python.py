"""Times JPype or pyjnius as bench/harness.php would. Usage: python.py jpype|pyjnius CLASSPATH"""

import json
import sys
import time

ROUNDS = 40
ROUND_NANOSECONDS = 4_000_000
BUDGET_NANOSECONDS = 400_000_000
TEXTS = {"short": "sixteen letters.", "accented": "déjà vu, 野家", "long": "x" * 65536, "wide": "é野" * 13107}


def time_loop(loop, count):
    start = time.perf_counter_ns()
    loop(count)
    return time.perf_counter_ns() - start


def best_time(loop):
    count = 1
    while (elapsed := time_loop(loop, count)) < ROUND_NANOSECONDS:
        count *= 4
    rounds = max(1, min(ROUNDS, BUDGET_NANOSECONDS // elapsed))
    count = max(1, count * ROUND_NANOSECONDS // elapsed)
    return min(time_loop(loop, count) for _ in range(rounds)) / count


def repeating(statement, names):
    """A loop with the statement written into it, so that no call of ours is timed."""
    lines = statement.replace("\n", "\n        ")
    exec(f"def loop(count):\n    for i in range(count):\n        {lines}", names)
    return names.pop("loop")


def start_jpype(class_path):
    import jpype

    jpype.startJVM("-XX:+UseSerialGC", classpath=class_path, convertStrings=True)

    @jpype.JImplements("java.util.function.IntUnaryOperator")
    class Operator:
        @jpype.JOverride
        def applyAsInt(self, value):
            return value

    def to_list(items):
        return jpype.JClass("java.util.ArrayList")(items)

    return jpype.JClass, Operator(), to_list


def start_pyjnius(class_path):
    import jnius_config

    jnius_config.add_options("-XX:+UseSerialGC")
    jnius_config.set_classpath(*class_path)
    import jnius

    class Operator(jnius.PythonJavaClass):
        __javainterfaces__ = ["java/util/function/IntUnaryOperator"]

        @jnius.java_method("(I)I")
        def applyAsInt(self, value):
            return value

    arrays = jnius.autoclass("java.util.Arrays")
    return jnius.autoclass, Operator(), lambda items: arrays.asList(*items)


def ints_from_buffer(array):
    return memoryview(array).cast("B").cast("i").tolist()


def read_table(result):
    description = result.getMetaData()
    columns = [(i, description.getColumnLabel(i)) for i in range(1, description.getColumnCount() + 1)]
    rows = []
    while result.next():
        rows.append({label: result.getInt(i) if i % 2 else result.getString(i) for i, label in columns})
    return rows


def main(bridge, class_path):
    java, operator, to_list = {"jpype": start_jpype, "pyjnius": start_pyjnius}[bridge](class_path.split(":"))
    workload = java("Workload")
    names = {
        "math": java("java.lang.Math"),
        "workload": workload,
        "one": workload(),
        "variants": [workload.variant(i) for i in range(3)],
        "values": [1, 0.5, "a"],
        "strings": workload.strings(100_000),
        "few": workload.strings(1000),
        "own_strings": [f"item number {i}" for i in range(100_000)],
        "own_ints": list(range(100_000)),
        "own_bytes": bytes(1 << 20),
        "to_list": to_list,
        "read_table": read_table,
        # pyjnius has converted an array before it returns; for JPype the quickest way is through a buffer.
        "ints_of": ints_from_buffer if bridge == "jpype" else (lambda array: array),
        "bytes_of": bytes if bridge == "jpype" else (lambda array: array.tostring()),
    }
    statements = {
        "static": "math.max(i, 1)",
        "instance": "one.getNumber()",
        "new": "workload()",
        "object": "one.self()",
        "overloaded": "one.accept(values[i % 3])",
        "polymorphic": "variants[i % 3].getNumber()",
        "field out": "one.number",
        "field in": "one.number = 1",
        "exception": "try: workload.fail()\nexcept Exception: pass",
        "foreach": "for item in few: pass",
        "list out": "list(strings)",
        "list in": "workload.takeStrings(to_list(own_strings))",
        "ints out": "ints_of(workload.ints())",
        "ints in": "workload.takeInts(own_ints)",
        "bytes out": "bytes_of(workload.bytes())",
        "bytes in": "workload.takeBytes(own_bytes)",
        "table": "read_table(workload.table())",
    }
    times = {name: best_time(repeating(statement, names)) for name, statement in statements.items()}
    for kind, text in TEXTS.items():
        names["text"] = text
        times[f"{kind} in"] = best_time(repeating("one.setText(text)", names))
        times[f"{kind} out"] = best_time(repeating("one.getText()", names))
    times["callback"] = best_time(lambda count: workload.callBack(operator, count))
    print(json.dumps(times))


main(*sys.argv[1:])
