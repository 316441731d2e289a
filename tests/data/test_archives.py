import zipfile
from concurrent.futures import ThreadPoolExecutor

import pytest

from mmyolo_litter.data import archives
from mmyolo_litter.data.labelled import load_data
from mmyolo_litter.errors import UserError


def zipped(sets, separator='/', extra='__MACOSX/._data.yaml'):
    path = sets.root.with_suffix('.ZIP')
    with zipfile.ZipFile(path, 'w') as archive:
        for file in sets.root.rglob('*.*'):
            name = separator.join(['my test set', *file.relative_to(sets.root).parts])
            archive.writestr(name, file.read_bytes())
        archive.writestr(extra, 'junk')
    return path


@pytest.mark.parametrize('separator', ['/', '\\'])
def test_a_zip_reads_as_its_folder_does_even_twice_at_once(sets, form, separator):
    sets.write(form)
    with ThreadPoolExecutor(2) as pool:
        results = list(pool.map(load_data, [zipped(sets, separator)] * 2))
    assert [sets.contents(data) for data in results] == [sets.sample()] * 2


def test_names_in_a_zip_from_macos(sets):
    sets.write('coco')
    for image in list(sets.root.rglob('*.JPG')):
        image.rename(image.with_name(image.name.replace('í', '@@')))
    path = zipped(sets)
    path.write_bytes(path.read_bytes().replace(b'r@@o', 'río'.encode()))
    assert sets.contents(load_data(path)) == sets.sample()


def test_a_new_zip_of_the_same_name_is_read_anew(sets):
    sets.write('yolo')
    load_data(zipped(sets))
    sets.write('yolo', sets.sample(1))
    assert sets.contents(load_data(zipped(sets))) == sets.sample(1)


@pytest.mark.parametrize('name', ['../out.txt', 'a\\..\\..\\out.txt', '{}/out.txt', 'C:out.txt'])
def test_an_entry_cannot_leave_the_folder(sets, tmp_path, name):
    sets.write('yolo')
    with pytest.raises(UserError, match='points outside the zip'):
        load_data(zipped(sets, extra=name.format(tmp_path)))
    assert not list(tmp_path.rglob('*out.txt'))


def test_oversized_and_broken_zips_are_refused(sets, monkeypatch):
    sets.write('yolo')
    monkeypatch.setattr(archives, 'MAX_UNPACKED_BYTES', 1000)
    with pytest.raises(UserError, match='over the limit for a zip'):
        load_data(zipped(sets))
    with pytest.raises(UserError, match=r'cut\.zip: cannot unpack'):
        load_data(sets.file('cut.zip', zipped(sets).read_bytes()[:500]))
