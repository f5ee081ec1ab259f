#pragma once

#include <QImage>

namespace hitlab::test {

/// An animated GIF that loops, in the 255 commonest colours of the frames, which are all of one size.
QByteArray animatedGif(const QList<QImage> &frames, int millisecondsEach);

} // namespace hitlab::test
