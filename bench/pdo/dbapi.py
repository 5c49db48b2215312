"""Times JPype's dbapi2 on the work of queries.php, and prints nanoseconds for each operation as JSON."""

import json
import sys
import time

import jpype
import jpype.dbapi2

jar, url, user, password, all_rows, one_row, insert = sys.argv[1:]
jpype.startJVM(classpath=[jar], convertStrings=True)
connection = jpype.dbapi2.connect(url, driver_args={"user": user, "password": password})
cursor = connection.cursor()


def fetch_all():
    cursor.execute(all_rows)
    assert len(cursor.fetchall()) == 100_000


def fetch_one():
    cursor.execute(one_row, (7,))
    cursor.fetchone()


def add_row():
    cursor.execute(insert, (1, "name", 2.5))


def best_time(work, count, rounds):
    times = []
    for _ in range(rounds):
        start = time.perf_counter_ns()
        for _ in range(count):
            work()
        times.append((time.perf_counter_ns() - start) / count)
    return min(times)


print(json.dumps({
    "all": best_time(fetch_all, 1, 4),
    "one": best_time(fetch_one, 1000, 12),
    "insert": best_time(add_row, 1000, 12),
}))
