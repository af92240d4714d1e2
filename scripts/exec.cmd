@rem The package scripts use `exec` so that no shell stands between npm and the server to swallow a signal.
@rem Windows has no such command, and finds this file instead.
@%*
