"""Nothing here is timed: work that fails to stop runs for minutes, and so meets the timeout."""

import gc
import sys
import threading
import weakref
from concurrent.futures import ThreadPoolExecutor

import pytest

import ordinal_chomp as oc
from ordinal_chomp import w


@pytest.mark.parametrize(
    "work",
    [
        "solve('3x1000000', time_limit=3600)",
        "solve('4x2500', time_limit=3600, threads=2)",
        "companion([w, w, 2], time_limit=3600)",
        "verify('wxwxw', time_limit=3600)",
        "list(bites_table('3x1000000', time_limit=3600))",
        "collections.deque(wins_table('3x20000', time_limit=3600), 0)",
    ],
)
def test_ctrl_c_stops_the_work(apart, work):
    # The timer can run only if the work has released the GIL.
    script = f"""
        import collections, signal, threading
        signal.signal(signal.SIGINT, signal.default_int_handler)
        threading.Timer(0.3, signal.raise_signal, [signal.SIGINT]).start()
        try:
            {work}
        except KeyboardInterrupt:
            print(companion([w, w]).value)
    """
    assert apart(script) == "ω·2"


def test_limits_give_unknown_answers():
    for limits in [{"time_limit": 0.05}, {"memory_limit": 1000}, {"step_limit": 1000}]:
        answer = oc.grundy("16x16", **limits)
        assert (answer.value, answer.reason) == (None, "budget")
    assert oc.solve("3x4", time_limit=float("inf"), threads=None).is_proved
    with pytest.warns(oc.ReadingNote, match="lowered"):
        assert oc.solve("3x4", memory_limit=10**30).is_proved


def test_progress_comes_on_the_callers_thread():
    heard = []

    def listen(task, fraction):
        heard.append((threading.get_ident(), task, fraction))

    oc.solve("14x15", threads=2, progress=listen)
    assert heard and {thread for thread, _, _ in heard} == {threading.get_ident()}
    fractions = [fraction for _, _, fraction in heard]
    assert fractions == sorted(fractions) and 0 <= fractions[0] and fractions[-1] <= 1


def test_an_exception_in_the_callback_ends_the_work_and_spares_the_solver():
    solver, limits = oc.Solver(), {"time_limit": 3600, "progress": lambda task, done: 1 / 0}
    with pytest.raises(ZeroDivisionError):
        solver.solve("3x1000000", **limits)
    with pytest.raises(ZeroDivisionError):
        list(oc.bites_table("3x1000000", **limits))
    assert solver.solve("3x50") == oc.solve("3x50")


def test_a_callback_may_use_the_same_solver_but_not_without_end():
    solver, inner = oc.Solver(), []

    def ask(task, fraction):
        inner.append(solver.companion([w, 3]).proved_value)

    def recur(task=None, fraction=None):
        solver.solve("3x1000000", time_limit=3600, progress=recur)

    assert solver.solve("3x3000", progress=ask).is_proved and set(inner) == {5}
    with pytest.raises(oc.BadInput, match="nested"):
        recur()


def test_a_callback_cannot_disturb_its_own_table():
    table = oc.bites_table("3x1000000", time_limit=3600, progress=lambda *_: next(table))
    with pytest.raises(RuntimeError, match="borrowed"):
        next(table)


def test_threads_share_a_solver():
    solver, tails = oc.Solver(), [[w, a, b] for a in range(7) for b in range(a + 1)] * 3
    with ThreadPoolExecutor(4) as pool:
        shared = [answer.proved_value for answer in pool.map(solver.companion, tails)]
    assert shared == [oc.companion(tail).proved_value for tail in tails]


def test_nothing_keeps_a_callback_alive():
    class Listener:
        def __call__(self, task, fraction):
            pass

    listener, solver = Listener(), oc.Solver()
    listener.table = oc.wins_table("3x50", progress=listener)
    solver.solve("3x50", progress=listener)
    watched = weakref.ref(listener)
    del listener
    gc.collect()
    assert watched() is None


@pytest.mark.skipif(sys.platform != "linux", reason="it counts threads in /proc")
def test_a_dropped_table_ends_its_thread(apart):
    script = """
        import os, time
        for _ in range(20):
            next(wins_table('3x20000', time_limit=3600))
        while len(os.listdir('/proc/self/task')) > 1:
            time.sleep(0.01)
        print('alone')
    """
    assert apart(script) == "alone"


def test_the_interpreter_can_end_in_the_middle_of_work(apart):
    script = """
        import threading
        table, started = wins_table('3x20000', time_limit=3600), threading.Event()
        next(table)
        limits = dict(time_limit=3600, progress=lambda *_: started.set())
        threading.Thread(target=solve, args=['3x1000000'], kwargs=limits, daemon=True).start()
        print(started.wait())
    """
    assert apart(script) == "True"
