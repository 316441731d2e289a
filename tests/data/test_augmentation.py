"""The dataset class, its cache, its samplers and its warp."""

import pickle
from collections import Counter

import cv2
import numpy as np
import pytest
from torch.utils.data import DataLoader

from mmyolo_litter.data.loading import dataset as dataset_module
from mmyolo_litter.data.loading.batching import DrawSampler, ShapeBatchSampler, ShapeSampler
from mmyolo_litter.data.loading.cache import ImageCache
from mmyolo_litter.data.loading.dataset import Draw, LitterDataset
from mmyolo_litter.data.records import ANY_CLASS, Record
from mmyolo_litter.data.transforms import ColourJitter, ObjectCollage, WarpedMosaic

pytestmark = pytest.mark.usefixtures('registered')
PAPER = dict(photo_flip=0.5, photo_turns=True, photo_crop=0.2, photo_degrees=15)


def record_of(path, image, boxes, labels, ignored=()):
    cv2.imwrite(str(path), image)
    regions = np.array(ignored, np.float32).reshape(-1, 4), np.full(len(ignored), ANY_CLASS)
    boxes = np.array(boxes, np.float32).reshape(-1, 4)
    return Record(path, *image.shape[1::-1], boxes, np.array(labels, np.int64), *regions)


@pytest.fixture(scope='module')
def ellipses(tmp_path_factory):
    """Black photos of three shapes, with one ellipse in the channel that its label names."""
    folder, rng, records = tmp_path_factory.mktemp('ellipses'), np.random.default_rng(0), []
    for index, (width, height) in enumerate([(400, 300), (240, 320), (160, 90)] * 2):
        centre, axes = (
            rng.uniform(0.3, 0.7, 2) * (width, height),
            rng.uniform(0.06, 0.14, 2) * height,
        )
        y, x = np.mgrid[:height, :width] + 0.5
        image = np.zeros((height, width, 3), np.uint8)
        image[np.hypot((x - centre[0]) / axes[0], (y - centre[1]) / axes[1]) < 1, index % 3] = 255
        box = [*(centre - axes), *(centre + axes)]
        records.append(record_of(folder / f'{index}.png', image, box, [index % 3]))
    return records


@pytest.mark.parametrize(
    'transform',
    [
        WarpedMosaic(),
        WarpedMosaic(**PAPER),
        WarpedMosaic(**PAPER, mosaic=False),
        ObjectCollage(turns=0.5),
    ],
)
def test_boxes_follow_their_pixels(ellipses, transform):
    dataset = LitterDataset(ellipses, 'bgr', 256, [transform])
    errors = []
    for seed in range(150):
        sample = dataset[Draw(seed % 6, 0, seed)]
        unclaimed = sample['img'] > 127
        for box, label in zip(sample['gt_bboxes'].numpy(), sample['gt_bboxes_labels'], strict=True):
            x1, y1, x2, y2 = (box + np.array([-2, -2, 3, 3])).clip(min=0).astype(int)
            rows, columns = (sample['img'][y1:y2, x1:x2, label] > 127).nonzero()
            unclaimed[y1:y2, x1:x2, label] = False
            if len(rows) > 0.72 * (box[2] - box[0]) * (box[3] - box[1]) and box.min() > 0:
                drawn = (
                    columns.min() + x1,
                    rows.min() + y1,
                    columns.max() + x1 + 1,
                    rows.max() + y1 + 1,
                )
                errors.append(drawn - box)
        assert unclaimed.sum() < 900  # only slivers, under a tenth of the largest ellipse
    assert len(errors) > 60
    low, high = np.mean(errors, 0).reshape(2, 2)
    assert np.quantile(np.abs(errors), 0.95) < 1
    assert np.abs(low + high).max() / 2 < 0.1 and np.abs(high - low).max() < 0.5


@pytest.mark.parametrize(('balance', 'share'), [(0, 1 / 10), (0.5, 1 / 4), (1, 1 / 2)])
def test_a_collage_favours_rare_classes_as_asked(tmp_path, balance, share):
    image = np.zeros((128, 128, 3), np.uint8)
    records = [
        record_of(tmp_path / f'{i}.png', image, [60, 60, 70, 70], [i == 0]) for i in range(10)
    ]
    collage = ObjectCollage(patches=[32], background=0, balance=balance)
    dataset = LitterDataset(records, 'ab', 128, [collage])
    labels = np.concatenate([dataset[Draw(0, 0, x)]['gt_bboxes_labels'] for x in range(60)])
    assert len(labels) > 60 * 9 and labels.mean() == pytest.approx(share, abs=0.05)


def test_a_collage_limits_its_objects_and_drops_their_slivers(tmp_path):
    record = record_of(
        tmp_path / 'a.png', np.zeros((256, 256, 3), np.uint8), [48, 48, 208, 208], [0]
    )

    def areas(**options):
        collage = ObjectCollage(size=96, patches=[64], degrees=0, scale=(1, 1), **options)
        dataset = LitterDataset([record], 'a', 256, [collage])
        return np.concatenate([dataset[Draw(0, 0, x)]['gt_bboxes'].areas for x in range(20)])

    assert areas(background=0, largest=0.5).max() == pytest.approx(48**2, rel=1e-3)
    assert areas(background=1).min() < 0.3 * 160**2 < areas(background=1, visible=0.3).min()


@pytest.mark.parametrize('tile', [None, 100])
def test_a_collage_is_full_and_shows_an_object_larger_than_itself_whole(tmp_path, tile):
    image = np.full((256, 256, 3), 200, np.uint8)
    image[48:208, 48:208] = 255
    records = [
        record_of(tmp_path / 'a.png', image, [48, 48, 208, 208], [0]),
        record_of(tmp_path / 'empty.png', np.full_like(image, 200), [], []),
    ]
    collage = ObjectCollage(size=96, patches=[32], degrees=0, scale=(1, 1), background=0)
    dataset = LitterDataset(records, 'a', 256, [collage], tile=tile)
    for seed in range(20):
        sample = dataset[Draw(1, 0, seed)]
        assert sample['img'].shape == (96, 96, 3) and np.median(sample['img']) >= 200
        if not tile:
            assert sample['gt_bboxes'].numpy() == pytest.approx(
                np.array([[0, 0, 96, 96]]), abs=0.01
            )


def test_a_collage_packs_photos_that_are_smaller_than_its_patches(tmp_path):
    record = record_of(
        tmp_path / 'a.png', np.full((128, 128, 3), 255, np.uint8), [9, 9, 40, 40], [0]
    )
    collage = ObjectCollage(patches=[256], degrees=0, scale=(0.24, 0.24), background=0)
    sample = LitterDataset([record], 'a', 128, [collage])[Draw(0, 0, 0)]
    assert len(sample['gt_bboxes']) == 4 * 4  # of 31 px each
    assert (sample['img'] == 255).mean() > 0.8


def test_colour_jitter_turns_red_both_ways():
    np.random.seed(0)
    red, jitter = np.full((1, 1, 3), (0, 0, 255), np.uint8), ColourJitter(0.1, 0, 0)
    pixels = np.concatenate([jitter(dict(img=red))['img'][0] for _ in range(200)])
    # A tenth of the circle is 36 of the 60 degrees from red to yellow, or to magenta.
    assert pixels.max(0) == pytest.approx([153, 153, 255], abs=10) and pixels[:, 2].min() == 255


def test_no_augmentation_leaves_the_pixels_as_they_are(ellipses):
    warp = WarpedMosaic(scale=0, translate=0, flip=0, mosaic=False)
    sample = LitterDataset(ellipses, 'bgr', 400, [warp])[0]
    assert (sample['img'][50:350] == cv2.imread(str(ellipses[0].path))).all()
    assert sample['gt_bboxes'].numpy() == pytest.approx(ellipses[0].boxes + np.array([0, 50] * 2))


@pytest.mark.parametrize(('epochs', 'first_plain'), [(150, 140), (300, 290), (20, 16), (3, 3)])
def test_the_end_of_mosaic_follows_the_epochs(ellipses, epochs, first_plain):
    dataset = LitterDataset(ellipses, 'bgr', 64, [WarpedMosaic()], max_epochs=epochs)

    def most_boxes(epoch):
        return max(len(dataset[Draw(0, epoch, seed)]['gt_bboxes']) for seed in range(20))

    assert most_boxes(first_plain - 1) > 1
    assert most_boxes(first_plain) == 1


def test_each_photo_comes_three_times_in_a_seeded_order(ellipses):
    dataset = LitterDataset(ellipses, 'bgr', 64)
    sampler = DrawSampler(dataset, seed=5, versions=3)
    first = list(sampler)
    assert Counter(x.image for x in first) == dict.fromkeys(range(6), 3)
    assert len({x.seed for x in first}) == 18
    assert first == list(DrawSampler(dataset, seed=5, versions=3))
    sampler.set_epoch(1)
    assert [x.image for x in sampler] != [x.image for x in first]
    draws = Counter(x.image for x in DrawSampler(dataset, seed=5, versions=2.5))
    assert sorted(draws.values()) == [2, 2, 2, 3, 3, 3]


@pytest.mark.parametrize('cache_gb', [0, 1])
def test_tiles_carry_their_own_boxes(ellipses, cache_gb):
    dataset = LitterDataset(ellipses[:1], 'bgr', 100, tile=200, cache_gb=cache_gb)
    assert len(dataset) == 1 + 3 * 2 and len(DrawSampler(dataset, seed=0, versions=3)) == 3
    photo, boxed = cv2.imread(str(ellipses[0].path)), 0
    for index, (x1, y1, x2, y2) in list(enumerate(dataset.views.windows))[1:]:
        sample = dataset[index]
        assert (
            np.abs(
                sample['img'] - photo[y1:y2, x1:x2].reshape(100, 2, 100, 2, 3).mean((1, 3))
            ).max()
            < 1
        )
        for box in sample['gt_bboxes'].numpy():
            expected = (ellipses[0].boxes[0] - [x1, y1, x1, y1]).clip(0, 200) / 2
            assert box == pytest.approx(expected, abs=1e-3)
            boxed += 1
    assert boxed


def test_workers_change_nothing_and_share_one_decoding(ellipses, monkeypatch):
    def images(dataset, workers):
        sampler = DrawSampler(dataset, seed=0)
        loader = DataLoader(dataset, None, sampler=sampler, num_workers=workers, collate_fn=pixels)
        return np.stack(list(loader))

    def pixels(sample):
        return sample['img']

    dataset = LitterDataset(ellipses, 'bgr', 64, [WarpedMosaic(**PAPER)])
    by_workers = images(dataset, 2)
    monkeypatch.setattr(dataset_module, 'read_image', None)  # the workers filled our cache too
    assert (images(dataset, 0) == by_workers).all()


def test_the_cache_keeps_to_its_budget(monkeypatch):
    monkeypatch.setattr('mmyolo_litter.data.loading.cache.RECENT', 2)
    cache, decoded = ImageCache([(4, 2)] * 5, budget=2 * 24 + 10), []

    def decode(index):
        decoded.append(index)
        return np.full((2, 4, 3), index, np.uint8)

    for index in [*range(5), *range(5), 3, 4]:
        assert (cache.get(index, lambda i=index: decode(i)) == index).all()
    assert decoded == [0, 1, 2, 3, 4, 2, 3, 4]
    assert pickle.loads(pickle.dumps(cache)).capacity == 0


def test_scoring_batches_have_one_shape(ellipses):
    batches = list(ShapeBatchSampler(ShapeSampler(LitterDataset(ellipses, 'bgr', 256)), 4))
    assert sorted(batches) == [[0, 3], [1, 4], [2, 5]]


def test_ignored_regions_are_hidden_in_training_only(tmp_path):
    image = np.full((64, 64, 3), 200, np.uint8)
    records = [record_of(tmp_path / 'a.png', image, [20, 20, 40, 40], [0], [[0, 0, 30, 30]])]
    assert (LitterDataset(records, 'a', 64, test_mode=True)[0]['img'] == 200).all()
    image[:30, :30], image[20:40, 20:40] = 114, 200
    assert (LitterDataset(records, 'a', 64)[0]['img'] == image).all()


@pytest.mark.parametrize('transform', ['ObjectCollage', 'WarpedMosaic'])
def test_a_set_far_larger_than_the_cache_decodes_few_photos_for_a_sample(
    registered, tmp_path, monkeypatch, transform
):
    photo = record_of(tmp_path / 'a.png', np.zeros((256, 256, 3), np.uint8), [[9, 9, 30, 30]], [0])
    steps = dict(type=transform, **dict(patches=[48]) if transform == 'ObjectCollage' else {})
    dataset = LitterDataset([photo] * 400, 'a', 256, [steps], max_epochs=9, cache_gb=0.007)
    decoded, read = [], dataset._read
    monkeypatch.setattr(dataset, '_read', lambda *args: decoded.append(1) or read(*args))
    draws = list(DrawSampler(dataset, seed=0))[:32]
    boxes = [dataset[draw]['gt_bboxes'].tensor for draw in draws]
    assert 32 < len(decoded) < 3 * 32
    assert dataset[draws[11]]['gt_bboxes'].tensor.equal(boxes[11])
