#include "core/games/audit_repeats.h"
#include "core/base/text.h"
#include "core/games/audit_hurt_boxes.h"
#include <QRegularExpression>

namespace hitlab {

bool Fault::isRepeatedBy(const Fault &other) const
{
    const bool isSameProblem = finding.problem == other.finding.problem;
    if (finding.animation.isEmpty() && place() != other.place())
        return isSameProblem && finding.pixels == other.finding.pixels;
    static const QRegularExpression direction("^.*/|left|right|up|down|(for|back)wards?",
                                              QRegularExpression::CaseInsensitiveOption);
    const bool isSameMove = place().remove(direction) == other.place().remove(direction);
    if (place() != other.place()
        && (isSameMove ? isSameProblem || isAttackInThinAir()
                       : isSameProblem && finding.isAboutAttack() && finding.pixels == other.finding.pixels))
        return true;
    // Boxes that stop short or reach far are a habit of the character's author, or one box that its moves
    // share. So is a box off the art, if it has a name of its own: MUGEN only numbers its boxes.
    static const QRegularExpression numbered(R"(\Ahurt(_\d+)?\z)");
    if (isSameProblem && finding.hitbox == other.finding.hitbox
        && (finding.problem == Problem::ShortAttack || finding.problem == Problem::LongAttack
            || (finding.problem == Problem::OffArt && !finding.hitbox.contains(numbered))))
        return true;
    const bool areStances = isStance(place()) && isStance(other.place());
    // A character that was made from a template has the template's boxes in all its stances.
    if (isSameProblem && finding.problem == Problem::OffArt && areStances)
        return true;
    if (!shape || !other.shape) {
        const bool isCopiedMove = finding.step == other.finding.step && finding.pixels == other.finding.pixels
                                  && (finding.reason == other.finding.reason || areStances);
        return isSameProblem && (picture == other.picture || isCopiedMove);
    }
    // An oversized box also seems to start early and to end late.
    if (isAttackInThinAir() && !isSameProblem)
        return finding.hitbox == other.finding.hitbox
               && (place() == other.place() || isNearlySame(*shape, *other.shape));
    const Box one = boundsOf(*shape);
    const Box another = boundsOf(*other.shape);
    const double apart = distanceOfSides(one, another);
    return finding.isMisplacement() && other.finding.isMisplacement()
               ? picture == other.picture || apart <= std::min(one.width(), one.height()) / 4
               : isSameProblem && (picture == other.picture || isNearlySame(*shape, *other.shape));
}

Fault faultOf(Finding finding, const std::vector<AuditStep> &steps)
{
    const AuditStep &step = *std::ranges::find(steps, finding.step, &AuditStep::entry);
    const QList<Hitbox> hitboxes = step.bodies + step.attacks + step.targets;
    const auto found = std::ranges::find(hitboxes, finding.hitbox, &Hitbox::name);
    if (found == hitboxes.end())
        return {finding, std::nullopt, step.sprite.frame().art};
    finding.offset = boundsOf(found->shape).center() - step.art.center();
    // Several hurt boxes are copied from pose to pose together, so compare them as one.
    const bool isOfSeveral = step.targets.size() > 1 && step.targets.contains(*found);
    return {finding, isOfSeveral ? Shape(unitedBounds(step.targets)) : found->shape, step.sprite.frame().art};
}

QList<Finding> withRepeatsJoined(std::vector<Fault> faults)
{
    // When a picture is out of place, so are all its boxes, and an author who forgets hurt boxes does so
    // everywhere. A few findings are enough to show that.
    constexpr int mostAlike = 3;
    // A box that is off the art also leaves the art uncovered, so the cause comes before that effect.
    std::ranges::stable_sort(faults, std::greater(), [](const Fault &one) {
        return std::pair(one.finding.problem != Problem::Uncovered, one.finding.pixels);
    });
    std::vector<Fault> kept;
    std::map<Problem, std::vector<size_t>> keptOf;
    for (const Fault &fault : faults) {
        std::vector<size_t> &alike = keptOf[fault.finding.isMisplacement() ? Problem::OffArt
                                            : fault.isAttackInThinAir()    ? Problem::LongAttack
                                                                           : fault.finding.problem];
        const auto first =
            std::ranges::find_if(alike, [&](size_t at) { return kept[at].isRepeatedBy(fault); });
        if (first != alike.end()) {
            kept[*first].repeats += fault.place();
        } else if ((fault.finding.isMisplacement() || fault.finding.problem == Problem::LostHurtBox)
                   && alike.size() == mostAlike) {
            kept[alike.back()].repeats += fault.place();
        } else {
            alike.push_back(kept.size());
            kept.push_back(fault);
        }
    }
    QList<Finding> findings;
    for (Fault &fault : kept) {
        fault.repeats.removeDuplicates();
        fault.repeats.removeAll(fault.place());
        if (!fault.repeats.isEmpty())
            fault.finding.reason =
                Tr::tr("%1 The same problem is in: %2").arg(fault.finding.reason, listText(fault.repeats, 6));
        findings += fault.finding;
    }
    return findings;
}

} // namespace hitlab
