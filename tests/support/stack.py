"""Gives each test room on Python's stack.

CPython keeps frames in 16 KB blocks, and maps and unmaps one whenever a call crosses a block's
end. A template or a query does so thousands of times. A very large frame gets a block of twice its
size, and all the calls that it makes fit in the rest.
"""


def pytest_runtest_protocol(item, nextitem):
    return item.config.pluginmanager.get_plugin("runner").pytest_runtest_protocol(item, nextitem)


pytest_runtest_protocol.__code__ = pytest_runtest_protocol.__code__.replace(co_stacksize=2**16)
