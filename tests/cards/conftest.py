import sqlite3
from contextlib import closing

import pytest


@pytest.fixture
def database(tmp_path):
    """Writes a .cdb. A row gives its `name` and columns of `datas`, and the rest are NULL."""

    def database(*rows, file="a.cdb"):
        strings = ", ".join(f"str{n}" for n in range(1, 17))
        with closing(sqlite3.connect(tmp_path / file)) as connection, connection:
            connection.execute(
                "CREATE TABLE datas(id, alias, setcode, type, atk, def, level, race, attribute)"
            )
            connection.execute(f"CREATE TABLE texts(id, name, desc, {strings})")
            for row in rows:
                datas = {column: value for column, value in row.items() if column != "name"}
                marks = ", ".join("?" * len(datas))
                connection.execute(
                    f"INSERT INTO datas({', '.join(datas)}) VALUES ({marks})", [*datas.values()]
                )
                connection.execute("INSERT INTO texts(id, name) VALUES (?, ?)", (row["id"], row.get("name")))
        return tmp_path / file

    return database
