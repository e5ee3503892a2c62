"""Made format-1.zip: folders of made-up students, as commit 91d99d4 left them.

Run it in an empty folder, /tmp/school, with that commit installed and its tests/ on PYTHONPATH. It needs
marks-0.1.0.zip beside it. Only the marking is made up.
"""

import shutil
import zipfile
from pathlib import Path

from terms import School, made_up_marking, work

from grader.gradebook import marker

marker.mark_all = made_up_marking
LIST = "Sınıf,No,Ad\n9A,101,Ayşe Işık\n9A,102,Ayşe Şahin\n9A,103,Berk Ak\n9A,104,Elçin Gül\n9A,105,Ali Can\n"


def moodle(name, number, file="five_folds.py"):
    return f"{name}_{number}_assignsubmission_file/{file}"


def sound(school):
    """Nothing in it rests on a wrong guess."""
    school.grade("9A", {
        "Ayşe Işık/five_folds.py": work(20, "Ayşe's."), "Berk Ak/five_folds.py": work(10, "Berk's first."),
        "Berk Ak/notes.docx": "notes", "Zeynep Yeni/five_folds.py": work(16, "Zeynep's."),
        "Ali Can Yılmaz/five_folds.py": work(8), "Mert Uz/photo.jpg": "a photo", "kaplan/five_folds.py": work(12),
        "five_folds.py": work(14, note="Elçin"), "Untitled.py": work(2),
    }, "--roster", school.write("list.csv", LIST), "--course", school.course(late_penalty=2))
    school.amend("same", "kaplan", "105")
    school.amend("assign", "five_folds.py", "104")
    school.amend("mark", "kaplan", "five_folds", "--step", 9, "--points", 2, "--comment", "Shown in class.")
    school.amend("withdraw", "Zeynep Yeni/five_folds.py")
    school.amend("undo", 4)
    school.report()
    school.type_in("Ayşe Işık", 1)
    school.type_in("Berk Ak", 1)
    school.report()
    shutil.copy(school.out / "marks.sqlite", school.folder / "older.sqlite")
    shutil.copy(school.out / "written.xlsx", school.folder / "older.xlsx")
    school.grade("again/9A", {"Berk Ak/five_folds.py": work(20, "Berk's second.")})
    school.grade("late.zip", {moodle("Elçin Gül", 14, "k_fold.py"): work(11, workshop="k_fold")}, "--late")
    school.report()
    school.type_in("Ayşe Işık", 2, comment="Good.")
    school.type_in("Berk Ak", 2)
    school.report()


def faults(school):
    school.grade("9A", {
        "proje.py": work(20), "Ayşe.py": work(3), "Ayşe (1).py": work(4), "Ali Can - Beş Kat Ödevi.py": work(5),
        "Deniz Er.py": work(20, "A draft"), "Deniz Er (1).py": work(20, "A draft, finished."),
    }, "--roster", school.write("list.csv", LIST), "--course", school.course(late_penalty="50%"))
    school.amend("same", "proje", "102")
    school.grade("week2/9A", {"proje.py": work(11, workshop="k_fold")})
    school.grade("moodle.zip", {moodle("Berk Ak", 13, "Elçin Gül_five_folds.py"): work(18)})
    school.grade("other", {f"{name}_9_{1042 + at}_five_folds.py": work(4 + at) for at, name in enumerate(["efe", "nil"])},
                 "--class", "9B")
    status = "Submitted for grading - 3 days 2 hours late"
    sheet = f"Identifier,Full name,Status,Grade,Maximum Grade\nParticipant 24,Elçin Gül,{status},,100\n"
    school.grade("k_fold.zip", {moodle("Elçin Gül", 24, "k_fold.py"): work(20, workshop="k_fold")},
                 "--roster", school.write("worksheet.csv", sheet))
    school.report()
    school.type_in("Deniz Er", 1)
    school.report()


def classes(school):
    school.grade("inbox", {"ali.py": work(20), "ece.py": work(10)}, "--class", "9B")
    shutil.copy(school.out / "marks.sqlite", school.folder / "older.sqlite")
    school.grade("inbox", None, "--class", "9A")
    school.amend("mark", "ali", "five_folds", "--step", 1, "--points", 0)


def upgraded(school):
    shutil.unpack_archive(Path(__file__).with_name("marks-0.1.0.zip"), school.out)
    school.report()


with zipfile.ZipFile("format-1.zip", "w", zipfile.ZIP_DEFLATED, compresslevel=9) as archive:
    for make in (sound, faults, classes, upgraded):
        school = School(Path(make.__name__).resolve())
        make(school)
        wanted = ["mine.yml", "older.*", "marks/marks.sqlite", "marks/results.json", "marks/written.xlsx",
                  "marks/grades.csv", "marks/moodle/*.csv", "marks/backups/*.zip"]
        for path in (path for pattern in wanted for path in sorted(school.folder.glob(pattern))):
            archive.write(path, path.relative_to(school.folder.parent))
